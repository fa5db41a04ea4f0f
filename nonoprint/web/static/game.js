// Marks, strokes and undo, as in nonoprint.Game. Both run tests/data/stroke_cases.json.

import { CROSSED, EMPTY, FILLED, MAYBE, blocksIn, blocksOf, isInk, placedBlocks } from "./lines.js";

export { CROSSED, EMPTY, FILLED, MAYBE, isInk };

/** The lengths of the runs of filled cells in a line's symbols. */
export const clueOf = (line) => blocksIn(line).map(([length]) => length);

/** A line is named by its kind, "row" or "column", and its index. */
export class Game {
  /** The cells row by row, and then a slot for each clue number, which is CROSSED if struck. */
  #slots;
  #givens;
  #lines;
  // A move is a list of [slot, symbol]. Making it returns the move that takes it back.
  #undo = [];
  #redo = [];

  /**
   * The puzzle is as in our JSON, in black or in colour. `saved` is what `toJSON` gave, or just
   * `{marks}`. If it does not fit, it is ignored.
   */
  constructor({ rows, columns, givens = null, palette = null }, saved = null) {
    this.rows = rows;
    this.columns = columns;
    this.width = columns.length;
    this.height = rows.length;
    this.#slots = [...(givens?.join("") ?? EMPTY.repeat(this.width * this.height))];
    const lineOf = (clue, cells) => {
      const firstSlot = this.#slots.length;
      this.#slots.push(...EMPTY.repeat(clue.length));
      return { blocks: blocksOf(clue), cells, firstSlot };
    };
    this.#lines = {
      row: rows.map((clue, y) => lineOf(clue, columns.map((_, x) => this.#index(x, y)))),
      column: columns.map((clue, x) => lineOf(clue, rows.map((_, y) => this.#index(x, y)))),
    };
    this.#givens = this.#slots.join("");
    const used = new Set(rows.flatMap(blocksOf).map(([, ink]) => ink));
    /** The symbols that shade a cell. */
    this.inks = palette ? Object.keys(palette) : used.size ? [...used].sort() : [FILLED];
    if (saved) this.#restore(saved);
  }

  /** A string for each row, without pencil marks. */
  get marks() {
    return this.rows.map((_, y) => this.row(y));
  }

  /** `marks`, with a cross in each empty cell of a satisfied line. Those are only for showing. */
  get autoCrossed() {
    const done = this.#everyLine.filter((line) => this.#matches(line));
    const inDone = new Set(done.flatMap(({ cells }) => cells));
    const show = (mark, at) => (mark === EMPTY && inDone.has(at) ? CROSSED : mark);
    return this.marks.map((row, y) => [...row].map((m, x) => show(m, y * this.width + x)).join(""));
  }

  line(kind, index) {
    return this.#text(this.#lines[kind][index]);
  }

  row(y) {
    return this.line("row", y);
  }

  column(x) {
    return this.line("column", x);
  }

  /** An ink, CROSSED, MAYBE or EMPTY. */
  cell(x, y) {
    return this.#slots[this.#index(x, y)];
  }

  isGiven(x, y) {
    return this.#givens[this.#index(x, y)] !== EMPTY;
  }

  isSatisfied(kind, index) {
    return this.#matches(this.#lines[kind][index]);
  }

  rowSatisfied(y) {
    return this.isSatisfied("row", y);
  }

  columnSatisfied(x) {
    return this.isSatisfied("column", x);
  }

  /** For each number of the clue, whether the line's own marks show its block for sure. */
  placed(kind, index) {
    return placedBlocks(this.line(kind, index), this.#lines[kind][index].blocks);
  }

  /** For each number of the clue, whether the player has struck it. */
  struck(kind, index) {
    const { blocks, firstSlot } = this.#lines[kind][index];
    return blocks.map((_, n) => this.#slots[firstSlot + n] === CROSSED);
  }

  get lineCount() {
    return this.width + this.height;
  }

  get matchedLines() {
    return this.#everyLine.filter((line) => this.#matches(line)).length;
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

  /** Strike the clue's number `n` through, or take that back. */
  strike(kind, index, n) {
    const { blocks, firstSlot } = this.#lines[kind][index];
    const symbol = this.#slots[firstSlot + n] === EMPTY ? CROSSED : EMPTY;
    return n in blocks && this.#move([[firstSlot + n, symbol]]);
  }

  /** The [index, symbol] pairs that a stroke would write, with cells counted row by row. */
  strokeChanges(start, end, mark) {
    const [origin, target] = [this.#index(...start), this.#index(...end)];
    if (start[0] !== end[0] && start[1] !== end[1]) {
      throw new RangeError("A stroke runs along one row or column.");
    }
    const step = start[1] === end[1] ? 1 : this.width;
    const [old, symbol] = this.#slots[origin] === mark ? [[mark], EMPTY] : [[EMPTY, MAYBE], mark];
    const changes = [];
    for (let index = Math.min(origin, target); index <= Math.max(origin, target); index += step) {
      if (old.includes(this.#slots[index]) && this.#givens[index] === EMPTY) {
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

  /** `notes` are the pencil marks and the struck numbers, as the move that would make them. */
  toJSON() {
    const notes = [...this.#slots.entries()].filter(([slot, to]) => this.#isNote(slot, to));
    return { marks: this.marks, undo: this.#undo, redo: this.#redo, ...(notes[0] && { notes }) };
  }

  get #everyLine() {
    return [...this.#lines.row, ...this.#lines.column];
  }

  #text({ cells }) {
    return cells.map((index) => this.#slots[index]).join("").replaceAll(MAYBE, EMPTY);
  }

  #matches(line) {
    return String(blocksIn(this.#text(line))) === String(line.blocks);
  }

  #isNote(slot, symbol) {
    return symbol === (slot < this.width * this.height ? MAYBE : CROSSED);
  }

  #index(x, y) {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) {
      throw new RangeError(`There is no cell (${x}, ${y}).`);
    }
    return y * this.width + x;
  }

  #move(changes) {
    const real = changes.filter(([i, to]) => this.#givens[i] === EMPTY && this.#slots[i] !== to);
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
    const back = changes.map(([slot]) => [slot, this.#slots[slot]]);
    for (const [slot, symbol] of changes) this.#slots[slot] = symbol;
    return back;
  }

  #restore({ marks, notes, undo, redo }) {
    const isList = (items, isItem) => Array.isArray(items) && items.every(isItem);
    const isSymbol = (symbol) => [...this.inks, CROSSED, MAYBE, EMPTY].includes(symbol);
    const isChange = (change) => this.#givens[change?.[0]] === EMPTY && isSymbol(change[1]);
    const isHistory = (moves) => isList(moves, (move) => isList(move, isChange));
    const cells = Array.isArray(marks) ? [...marks.join("")] : [];
    if (cells.length !== this.width * this.height || !cells.every(isSymbol)) return;
    this.#swap([...cells.entries()].filter(isChange));
    if (isList(notes, isChange)) this.#swap(notes.filter(([slot]) => this.#slots[slot] === EMPTY));
    if (isHistory(undo) && isHistory(redo)) [this.#undo, this.#redo] = [undo, redo];
  }
}
