// Marks, strokes and undo, as in nonoprint.Game. Both run tests/data/stroke_cases.json.

export const FILLED = "#";
export const CROSSED = "x";
export const EMPTY = ".";

/** The lengths of the runs of filled cells in a line's symbols. */
export function clueOf(line) {
  return (line.match(/#+/g) ?? []).map((run) => run.length);
}

export class Game {
  #cells;
  #givens;
  // A move is a list of [index, symbol]. Making it returns the move that takes it back.
  #undo = [];
  #redo = [];

  /** `saved` is what `toJSON` gave, or just `{marks}`. If it does not fit, it is ignored. */
  constructor({ rows, columns, givens = null }, saved = null) {
    this.rows = rows;
    this.columns = columns;
    this.width = columns.length;
    this.height = rows.length;
    this.#givens = givens?.join("") ?? EMPTY.repeat(this.width * this.height);
    this.#cells = [...this.#givens];
    if (saved) this.#restore(saved);
  }

  /** A string for each row. */
  get marks() {
    return this.rows.map((_, y) => this.row(y));
  }

  row(y) {
    return this.#cells.slice(y * this.width, (y + 1) * this.width).join("");
  }

  column(x) {
    return this.rows.map((_, y) => this.cell(x, y)).join("");
  }

  cell(x, y) {
    return this.#cells[this.#index(x, y)];
  }

  isGiven(x, y) {
    return this.#givens[this.#index(x, y)] !== EMPTY;
  }

  rowSatisfied(y) {
    return String(clueOf(this.row(y))) === String(this.rows[y]);
  }

  columnSatisfied(x) {
    return String(clueOf(this.column(x))) === String(this.columns[x]);
  }

  get lineCount() {
    return this.width + this.height;
  }

  get matchedLines() {
    const rows = this.rows.filter((_, y) => this.rowSatisfied(y));
    return rows.length + this.columns.filter((_, x) => this.columnSatisfied(x)).length;
  }

  get won() {
    return this.matchedLines === this.lineCount;
  }

  get canUndo() {
    return this.#undo.length > 0;
  }

  get canRedo() {
    return this.#redo.length > 0;
  }

  // Every move returns whether it changed anything.

  set(x, y, symbol) {
    return this.#move([[this.#index(x, y), symbol]]);
  }

  toggle(x, y, mark) {
    return this.set(x, y, mark) || this.set(x, y, EMPTY);
  }

  stroke(start, end, mark) {
    return this.#move(this.strokeChanges(start, end, mark));
  }

  /** The [index, symbol] pairs that a stroke would write, with cells counted row by row. */
  strokeChanges(start, end, mark) {
    const [origin, target] = [this.#index(...start), this.#index(...end)];
    if (start[0] !== end[0] && start[1] !== end[1]) {
      throw new RangeError("A stroke runs along one row or column.");
    }
    const step = start[1] === end[1] ? 1 : this.width;
    const [old, symbol] = this.#cells[origin] === mark ? [mark, EMPTY] : [EMPTY, mark];
    const changes = [];
    for (let index = Math.min(origin, target); index <= Math.max(origin, target); index += step) {
      if (this.#cells[index] === old && this.#givens[index] === EMPTY) {
        changes.push([index, symbol]);
      }
    }
    return changes;
  }

  undo() {
    return this.#travel(this.#undo, this.#redo);
  }

  redo() {
    return this.#travel(this.#redo, this.#undo);
  }

  toJSON() {
    return { marks: this.marks, undo: this.#undo, redo: this.#redo };
  }

  #index(x, y) {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) {
      throw new RangeError(`There is no cell (${x}, ${y}).`);
    }
    return y * this.width + x;
  }

  #move(changes) {
    const real = changes.filter(([i, to]) => this.#givens[i] === EMPTY && this.#cells[i] !== to);
    if (real.length === 0) return false;
    this.#undo.push(this.#swap(real));
    this.#redo = [];
    return true;
  }

  #travel(source, target) {
    if (source.length === 0) return false;
    target.push(this.#swap(source.pop()));
    return true;
  }

  #swap(changes) {
    const back = changes.map(([index]) => [index, this.#cells[index]]);
    for (const [index, symbol] of changes) this.#cells[index] = symbol;
    return back;
  }

  #restore({ marks, undo, redo }) {
    const isList = (items, isItem) => Array.isArray(items) && items.every(isItem);
    const isSymbol = (symbol) => [FILLED, CROSSED, EMPTY].includes(symbol);
    const isChange = (change) => this.#givens[change?.[0]] === EMPTY && isSymbol(change[1]);
    const isHistory = (moves) => isList(moves, (move) => isList(move, isChange));
    const cells = Array.isArray(marks) ? [...marks.join("")] : [];
    if (cells.length !== this.#cells.length || !cells.every(isSymbol)) return;
    this.#cells = cells.map((symbol, i) => (this.#givens[i] === EMPTY ? symbol : this.#givens[i]));
    if (isHistory(undo) && isHistory(redo)) [this.#undo, this.#redo] = [undo, redo];
  }
}
