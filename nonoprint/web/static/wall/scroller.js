// A section as one tall page, of which only the rows in view exist.

import { byId } from "../dom.js";
import { span } from "./numbers.js";
import { blankTile } from "./tile.js";

const SPARE_ROWS = 2;
// With what is loaded ahead, this keeps within the eight segments that a page may follow.
const MOST_IN_VIEW = 500;

export class Scroller {
  #wall = byId("wall");
  #grid = byId("tiles");
  #tiles = new Map();
  #first = 0;
  #last = 0;
  #columns = 1;
  #rowHeight = 1;
  #cursor = 0;
  #handlers;
  /** The first puzzle in view. */
  top = 0;

  /**
   * `draw(tile, number)` fills a tile, and `onOpen(number)` is a click on one. `onView(first,
   * last)` names the puzzles worth loading, whenever the page has moved. After `onReflow(top)`,
   * with the puzzle that was first in view, it is for the caller to scroll.
   */
  constructor(handlers) {
    this.#handlers = handlers;
    addEventListener("scroll", () => this.#render(), { passive: true });
    addEventListener("resize", () => this.#resize());
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    this.#grid.addEventListener("click", ({ target }) => {
      const tile = target.closest(".tile");
      if (tile) handlers.onOpen(Number(tile.dataset.number));
    });
  }

  /** Show these puzzles from the top, or none. */
  show([first, last] = [0, 0]) {
    [this.#first, this.#last] = [first, last];
    this.#tiles.clear();
    this.#grid.replaceChildren();
    if (first) this.#measure();
    scrollTo(0, 0);
    this.#render();
  }

  tile(number) {
    return this.#tiles.get(number);
  }

  redraw(numbers = this.#tiles.keys()) {
    for (const number of numbers) {
      if (this.#tiles.has(number)) this.#handlers.draw(this.#tiles.get(number), number);
    }
  }

  /** Put a puzzle's row under the bar (0), in the middle (0.5) or at the foot (1). */
  scrollTo(number, place) {
    const [top, bottom] = this.#viewport();
    const room = bottom - top - this.#rowHeight;
    const row = this.#rowOf(number);
    scrollBy(0, row ? row * this.#rowHeight - top - place * room : -scrollY);
    this.#render();
  }

  /** Where the page is, for `returnTo`. It serves for the overview too. */
  get position() {
    return { top: this.#first && this.top, y: scrollY, width: innerWidth };
  }

  /** On a page of another width, the same puzzle comes first. */
  returnTo({ top, y, width }) {
    if (width === innerWidth || !top) scrollTo(0, y ?? 0);
    else this.scrollTo(this.#within(top), 0);
    this.#render();
  }

  /** Scroll as little as brings a puzzle into view. */
  reveal(number) {
    const [top, bottom] = this.#viewport();
    const y = this.#rowOf(number) * this.#rowHeight;
    if (y < top) this.scrollTo(number, 0);
    else if (y + this.#rowHeight > bottom) this.scrollTo(number, 1);
  }

  focus(number) {
    this.#setCursor(number);
    (this.tile(number) ?? this.#grid).focus({ preventScroll: true });
  }

  #setCursor(number) {
    this.tile(this.#cursor)?.setAttribute("tabindex", -1);
    this.#cursor = number;
    this.tile(number)?.setAttribute("tabindex", 0);
  }

  #rowOf(number) {
    return Math.floor((number - this.#first) / this.#columns);
  }

  #within(number) {
    return Math.max(this.#first, Math.min(this.#last, number));
  }

  /** What is seen below the bar, in the wall's own pixels. */
  #viewport() {
    const { top } = this.#wall.getBoundingClientRect();
    return [byId("bar").offsetHeight - top, innerHeight - top];
  }

  #measure() {
    const style = getComputedStyle(this.#grid);
    this.#columns = style.gridTemplateColumns.split(" ").length;
    const gap = parseFloat(style.rowGap);
    // Whole pixels, or rounding would add up over thousands of rows.
    this.#rowHeight = Math.round(parseFloat(style.gridTemplateColumns) * 1.08 + gap);
    this.#grid.style.gridAutoRows = `${this.#rowHeight - gap}px`;
    this.#wall.style.height = `${(this.#rowOf(this.#last) + 1) * this.#rowHeight}px`;
  }

  #resize() {
    if (!this.#first) return;
    const [columns, rowHeight] = [this.#columns, this.#rowHeight];
    this.#measure();
    if (columns === this.#columns && rowHeight === this.#rowHeight) this.#render();
    else this.#handlers.onReflow(this.top);
  }

  #render() {
    if (!this.#first) return;
    const [topRow, bottomRow] = this.#viewport().map((y) => Math.floor(y / this.#rowHeight));
    const start = (row) => this.#first + Math.max(0, row) * this.#columns;
    const lastRow = this.#rowOf(this.#last);
    const first = start(Math.min(topRow - SPARE_ROWS, lastRow));
    const last = Math.min(start(bottomRow + SPARE_ROWS + 1) - 1, first + MOST_IN_VIEW, this.#last);
    this.top = start(Math.min(topRow, lastRow));
    this.#grid.style.top = `${this.#rowOf(first) * this.#rowHeight}px`;
    this.#keepOnly(first, last);
    this.#setCursor(this.#tiles.has(this.#cursor) ? this.#cursor : this.top);
    const ahead = last - first;
    this.#handlers.onView(this.#within(first - ahead), this.#within(last + ahead));
  }

  #keepOnly(first, last) {
    for (const [number, tile] of this.#tiles) {
      if (number >= first && number <= last) continue;
      if (tile === document.activeElement) this.#grid.focus({ preventScroll: true });
      tile.remove();
      this.#tiles.delete(number);
    }
    for (const number of span(first, last).filter((wanted) => !this.#tiles.has(wanted))) {
      const tile = blankTile(number);
      this.#handlers.draw(tile, number);
      this.#tiles.set(number, tile);
      if (number === first) this.#grid.prepend(tile);
      else this.tile(number - 1).after(tile);
    }
  }

  #onKey(event) {
    const [top, bottom] = this.#viewport();
    const page = Math.floor((bottom - top) / this.#rowHeight) * this.#columns;
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const number = this.#within(this.#cursor + step);
    this.reveal(number);
    this.focus(number);
  }
}
