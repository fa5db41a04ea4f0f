// A puzzle on the page: its margins and cells, and the moves made on them.

import { element, setText } from "./dom.js";
import { CROSSED, EMPTY, FILLED } from "./game.js";
import { listenToKeys } from "./sheet-keys.js";
import { listenToPointers } from "./sheet-pointers.js";

const MARK_NAMES = { [FILLED]: "shaded", [CROSSED]: "crossed", [EMPTY]: "empty" };
const KEYS_HELP = "Arrows move, Space shades, X crosses out, and Shift with arrows draws a line.";
// A clue number's room, in cells. sheet.css has the same figure.
const NUMBER_SIZE = 0.62;

/**
 * Fills `container`, as large as fits its width and the CSS variables `--sheet-height` and
 * `--largest-cell`. It fires "change" after each move, and "show" when it gets a game or is locked.
 */
export class Sheet extends EventTarget {
  /** What a click or a tap puts down. */
  tool = FILLED;
  game = null;
  locked = true;
  cursor = [0, 0];
  #stroke = null;
  #answer = null;
  #cells = [];
  #margins = { row: [], column: [] };

  /**
   * Without `zoom`, two fingers zoom the whole page instead of the sheet.
   * `depth` is the least room in each margin, in numbers.
   */
  constructor(container, { label = "Puzzle", zoom = true, depth = 0 } = {}) {
    super();
    this.depth = depth;
    this.grid = element("div", { class: "sheet-grid", role: "grid", "aria-label": label });
    this.grid.setAttribute("aria-description", KEYS_HELP);
    this.window = element("div", { class: zoom ? "sheet zooms" : "sheet" }, this.grid);
    this.counter = element("span", { class: "sheet-counter", "aria-hidden": "true" });
    this.voice = element("span", { class: "unseen", role: "status" });
    container.classList.add("sheet-holder");
    container.replaceChildren(this.window, this.voice);
    listenToPointers(this, zoom);
    listenToKeys(this);
  }

  /** Hand a game to the player. */
  show(game) {
    this.#build(game.rows, game.columns, game);
  }

  /** Empty margins and an empty grid. */
  showBlank(width, height) {
    this.#build(Array(height).fill(null), Array(width).fill(null), null);
  }

  /** Take no more moves. */
  lock() {
    this.locked = true;
    this.#stroke = null;
    this.#refresh("show");
  }

  /** Lock it and draw the picture. With `strike`, wrongly shaded cells are struck in red. */
  showAnswer(rows, { strike = false } = {}) {
    this.#answer = { cells: rows.join(""), strike };
    this.window.style.setProperty("--zoom", 1);
    this.lock();
  }

  focus(options) {
    this.#cellAt(...this.cursor).focus(options);
  }

  undo() {
    this.play((game) => game.undo());
  }

  redo() {
    this.play((game) => game.redo());
  }

  /** Make a move, given as a function of the game that returns whether it changed anything. */
  play(move) {
    if (this.locked) return;
    this.#stroke = null;
    const before = this.game.matchedLines;
    const changed = move(this.game);
    const { matchedLines, lineCount } = this.game;
    if (matchedLines !== before)
      setText(this.voice, `${matchedLines} of ${lineCount} lines match.`);
    this.#refresh(changed ? "change" : null);
  }

  // A stroke is only drawn until it ends, so that a second finger can call it off.

  get isDrawing() {
    return this.#stroke !== null;
  }

  beginStroke(start, mark) {
    if (this.locked) return;
    this.#stroke = { start, end: start, mark, moved: false };
    this.moveCursor(...start);
  }

  /** Run the stroke along whichever of its row and column comes nearer to this cell. */
  extendStroke(x, y) {
    if (!this.#stroke) return;
    const [startX, startY] = this.#stroke.start;
    const alongRow = Math.abs(x - startX) >= Math.abs(y - startY);
    const end = alongRow ? this.#clamp(x, startY) : this.#clamp(startX, y);
    if (String(end) === String(this.#stroke.end)) return;
    Object.assign(this.#stroke, { end, moved: true });
    this.moveCursor(...end);
  }

  endStroke() {
    if (!this.#stroke) return;
    const { start, end, mark, moved } = this.#stroke;
    this.play((game) => (moved ? game.stroke(start, end, mark) : game.toggle(...start, mark)));
  }

  cancelStroke() {
    this.#stroke = null;
    this.#refresh();
  }

  moveCursor(x, y) {
    if (!this.game) return;
    this.#cellAt(...this.cursor).tabIndex = -1;
    this.cursor = this.#clamp(x, y);
    this.#cellAt(...this.cursor).tabIndex = 0;
    this.#refresh();
  }

  /** The cell under a point of the screen. It may lie outside the grid. */
  placeAt(clientX, clientY) {
    const { left, top, width, height } = this.#cells[0].getBoundingClientRect();
    return [Math.floor((clientX - left) / width), Math.floor((clientY - top) / height)];
  }

  #clamp(x, y) {
    const within = (value, count) => Math.max(0, Math.min(count - 1, value));
    return [within(x, this.game.width), within(y, this.game.height)];
  }

  #cellAt(x, y) {
    return this.#cells[y * this.#margins.column.length + x];
  }

  #build(rows, columns, game) {
    const hadFocus = this.grid.contains(document.activeElement);
    Object.assign(this, { game, locked: !game, cursor: [0, 0] });
    this.#stroke = this.#answer = null;
    this.#margins = {
      row: rows.map((clue) => margin("row", clue)),
      column: columns.map((clue) => margin("column", clue)),
    };
    const lines = rows.map(() => columns.map(() => element("div", { role: "gridcell" })));
    this.#cells = lines.flat();
    for (const [index, cell] of this.#cells.entries()) {
      if (game) cell.tabIndex = index ? -1 : 0;
    }
    const corner = element("div", { class: "sheet-corner", role: "columnheader" }, this.counter);
    this.grid.replaceChildren(
      element("div", { role: "row" }, corner, ...this.#margins.column),
      ...lines.map((cells, y) => element("div", { role: "row" }, this.#margins.row[y], ...cells)),
    );
    this.#measure(rows, columns);
    this.#refresh("show");
    if (hadFocus && game) this.focus({ preventScroll: true });
  }

  #measure(rows, columns) {
    const room = (clues, widthOf) => {
      const needs = clues.map((clue) => clue?.reduce((sum, n) => sum + widthOf(n), 0) ?? 0);
      return Math.max(this.depth, this.game ? 1 : Math.ceil(clues.length / 4) + 1, ...needs);
    };
    const left = room(rows, (number) => (number > 9 ? 1.6 : 1)) * NUMBER_SIZE + 0.25;
    const top = room(columns, () => 1) * NUMBER_SIZE + 0.25;
    const sizes = { columns: columns.length, rows: rows.length, left, top, zoom: 1 };
    for (const [name, size] of Object.entries(sizes)) {
      this.window.style.setProperty(`--${name}`, size);
    }
  }

  #refresh(event = null) {
    this.window.classList.toggle("locked", this.locked);
    this.window.classList.toggle("finished", this.#answer !== null);
    this.grid.setAttribute("aria-readonly", this.locked);
    if (this.game) {
      this.#drawCells();
      this.#drawMargins("row", this.cursor[1], (y) => this.game.rowSatisfied(y));
      this.#drawMargins("column", this.cursor[0], (x) => this.game.columnSatisfied(x));
    }
    const { start, end, moved } = this.#stroke ?? {};
    const length = moved && Math.abs(end[0] - start[0] + end[1] - start[1]) + 1;
    setText(this.counter, length ? String(length) : "");
    if (event) this.dispatchEvent(new Event(event));
  }

  #drawCells() {
    const pending = new Map(this.#pendingChanges());
    for (const [index, cell] of this.#cells.entries()) {
      const [x, y] = [index % this.game.width, Math.floor(index / this.game.width)];
      const words = this.#describe(pending.get(index) ?? this.game.cell(x, y), index);
      if (this.game.isGiven(x, y) && !this.#answer) words.push("given");
      if (cell.className === words.join(" ")) continue;
      cell.className = words.join(" ");
      cell.setAttribute("aria-label", `Row ${y + 1}, column ${x + 1}: ${words.join(", ")}`);
    }
  }

  /** A cell's state, in words that are both its classes and its label. */
  #describe(mark, index) {
    if (!this.#answer) return [MARK_NAMES[mark]];
    const { cells, strike } = this.#answer;
    if (cells[index] === FILLED) return strike && mark !== FILLED ? ["missed"] : ["shaded"];
    return strike && mark === FILLED ? ["wrong"] : ["empty"];
  }

  #pendingChanges() {
    if (!this.#stroke) return [];
    const { start, end, mark } = this.#stroke;
    return this.game.strokeChanges(start, end, mark);
  }

  #drawMargins(kind, current, isSatisfied) {
    for (const [index, node] of this.#margins[kind].entries()) {
      const matched = !this.#answer && isSatisfied(index);
      const numbers = [...node.children].map((number) => number.textContent).join(" ");
      const label = `Clue ${numbers}${matched ? ", matched" : ""}`;
      node.classList.toggle("matched", matched);
      node.classList.toggle("current", index === current && !this.locked);
      if (node.getAttribute("aria-label") !== label) node.setAttribute("aria-label", label);
    }
  }
}

function margin(kind, clue) {
  const numbers = clue?.length === 0 ? [0] : (clue ?? []);
  const spans = numbers.map((n) => element("span", { class: n > 9 && "wide" }, String(n)));
  return element("div", { class: `sheet-${kind}-clue`, role: `${kind}header` }, ...spans);
}
