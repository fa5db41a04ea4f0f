// The editor's grid: the stroke in hand, the cursor, and what is marked on the cells.

import { element, setText } from "../dom.js";
import { gettext, pgettext, sentences } from "../language.js";
import { EMPTY, FILLED, blocksIn } from "../lines.js";
import { inkName } from "../sheet-inks.js";
import { paintCanvas } from "./draw-canvas.js";
import { listenToKeys, listenToPointers } from "./draw-input.js";
import { DrawView } from "./draw-view.js";
import { STARTER, linesOf, painted, sizeOf, stroked } from "./drawing.js";

const ZOOM_STEP = 1.5;
/** How far a clue is squeezed before its margin grows, which moves the grid under the hand. */
const MOST_SQUEEZE = 1.5;

export const KEYS_HELP = sentences(
  gettext("Arrows move, Space uses the tool, and Delete empties a cell."),
  gettext("Shift with arrows drags the tool."),
);

/** It fires "zoom". */
export class Easel extends EventTarget {
  tool = "pencil";
  ink = FILLED;
  mirrors = [false, false];
  cursor = [0, 0];
  view = new DrawView();
  voice = element("span", { class: "unseen", role: "status" });
  #memory;
  #stroke = null;
  #hover = null;
  #marks = { unreached: [], changed: [] };
  #frame = null;

  constructor(memory) {
    super();
    this.#memory = memory;
    const { node, surface } = this.view;
    Object.assign(surface, { tabIndex: 0, role: "application" });
    surface.setAttribute("aria-label", gettext("Your drawing"));
    surface.setAttribute("aria-description", KEYS_HELP);
    listenToPointers(this);
    listenToKeys(this);
    node.addEventListener("scroll", () => this.repaint());
    for (const type of ["focus", "blur"]) surface.addEventListener(type, () => this.repaint());
    new ResizeObserver(() => this.fitClues()).observe(node, { box: "border-box" });
    memory.watch((drawing) => this.#follow(drawing));
  }

  /** Either of `unreached` and `changed`, as lists of [x, y]. */
  mark(marks) {
    Object.assign(this.#marks, marks);
    this.repaint();
  }

  say(text) {
    setText(this.voice, text);
  }

  // A stroke is only shown until it ends, so that a second finger or Escape can call it off.

  get isDrawing() {
    return this.#stroke !== null;
  }

  beginStroke(place, erases = false) {
    const { tool, mirrors } = this;
    const symbol = erases || tool === "eraser" ? EMPTY : this.ink;
    this.#stroke = { tool, mirrors, symbol, path: [place] };
    this.moveCursor(place);
  }

  extendStroke(place) {
    this.moveCursor(place);
    const path = this.#stroke?.path;
    if (path && String(path.at(-1)) !== String(this.cursor)) path.push(this.cursor);
  }

  endStroke() {
    const [stroke, size] = [this.#stroke, String(this.view.counts)];
    this.cancelStroke();
    const fits = (drawing) => String(sizeOf(drawing)) === size; // Another tab may have resized it.
    if (stroke) this.#memory.change((now) => (fits(now) ? stroked(now, stroke) : now));
  }

  cancelStroke() {
    this.#stroke = null;
    this.repaint();
  }

  emptyCell() {
    this.#memory.change((drawing) => painted(drawing, [[...this.cursor, EMPTY]]));
  }

  moveCursor(place) {
    this.cursor = this.view.within(place);
    this.repaint();
  }

  /** The cell under the mouse, or null. */
  hover(place) {
    if (String(place) === String(this.#hover)) return;
    this.#hover = place;
    this.repaint();
  }

  /** For the keyboard: bring the cursor into sight, and tell a screen reader what is there. */
  showCursor() {
    const [[x, y], { rows, inks, starters }] = [this.cursor, this.#shown];
    const ink = inks?.find(({ letter }) => letter === rows[y][x]);
    const plain = rows[y][x] === EMPTY ? pgettext("a cell", "empty") : pgettext("a cell", "filled");
    const cell = { row: y + 1, column: x + 1, content: ink ? inkName(ink) : plain };
    const isUnreached = this.#marks.unreached.some((place) => String(place) === String([x, y]));
    this.hover(null);
    this.view.reveal(this.cursor);
    this.say(
      sentences(
        gettext("Row {row}, column {column}: {content}.", cell),
        starters?.[y][x] === STARTER && gettext("It is a starter cell."),
        isUnreached && gettext("Logic cannot reach it."),
      ),
    );
  }

  /** One step in (1) or out (-1). */
  zoom(direction) {
    const { view } = this;
    const spot = this.#showsCursor ? this.cursor.map((at) => at + 0.5) : view.spotAt(view.middle);
    this.zoomTo(view.zoom * ZOOM_STEP ** direction, spot);
  }

  zoomTo(zoom, spot, point) {
    this.view.zoomTo(zoom, spot, point);
    this.#laidOut();
  }

  /** Give the margins the room that the clues need, and some to spare. */
  fitClues() {
    const least = this.view.counts.map((count) => Math.min(Math.ceil(count / 2), 3 + count / 10));
    this.view.depths = this.#depths.map((depth, axis) => Math.max(depth, least[axis]));
    this.view.layOut();
    this.#laidOut();
  }

  repaint() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      const { view, mirrors } = this;
      const [drawing, hover] = [this.#shown, this.#hover];
      const cursor = this.#showsCursor ? this.cursor : null;
      const [clues, measure] = [cluesOf(drawing), this.#measure];
      const scene = { drawing, clues, measure, mirrors, cursor, hover, ...this.#marks };
      paintCanvas(view.canvas, { ...view, scroll: view.scroll }, scene);
    });
  }

  #laidOut() {
    this.repaint();
    this.dispatchEvent(new Event("zoom"));
  }

  #follow(drawing) {
    const { view } = this;
    const letters = drawing.inks?.map((ink) => ink.letter) ?? [FILLED];
    if (!letters.includes(this.ink)) this.ink = letters[0];
    this.mark({ changed: [] });
    if (String(sizeOf(drawing)) !== String(view.counts)) {
      Object.assign(view, { counts: sizeOf(drawing), zoom: 1 });
      this.#stroke = this.#hover = null;
      this.cursor = view.within(this.cursor);
      this.mark({ unreached: [] });
      return this.fitClues();
    }
    const isInHand = document.activeElement === view.surface;
    const squeeze = Math.max(...this.#depths.map((depth, axis) => depth / view.depths[axis]));
    if (squeeze > (isInHand ? MOST_SQUEEZE : 1)) this.fitClues();
  }

  get #shown() {
    const { drawing } = this.#memory;
    return this.#stroke ? stroked(drawing, this.#stroke) : drawing;
  }

  get #showsCursor() {
    return this.view.surface.matches(":focus:not(.pointed)");
  }

  /** The most numbers in a row's clue, and in a column's. */
  get #depths() {
    const longest = (clues) => Math.max(...clues.map((blocks) => blocks.length));
    return cluesOf(this.#memory.drawing).map(longest).reverse();
  }

  get #measure() {
    const { tool, path } = this.#stroke ?? {};
    if (tool !== "line" && tool !== "box") return null;
    return path[0].map((from, axis) => Math.abs(path.at(-1)[axis] - from) + 1).join("×");
  }
}

const cluesOf = (drawing) => [0, 1].map((axis) => linesOf(drawing, axis).map(blocksIn));
