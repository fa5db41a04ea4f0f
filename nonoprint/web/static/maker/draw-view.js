// How large the editor's cells and margins are, and which part of the grid is in sight.

import { element } from "../dom.js";

const LARGEST_CELL = 72;
const FINGER = 44;
const BORDER = 5;
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const slotFor = (cell) => clamp(cell * 0.55, Math.min(cell, 14), 26);

/** Each pair here is [across, down]. */
export class DrawView {
  zoom = 1;
  cell = 1;
  slot = 1;
  margin = [0, 0];
  size = [0, 0];
  /** The cells, and the numbers that the margins have room for. */
  counts = [1, 1];
  depths = [1, 1];
  #fitted = 1;

  canvas = element("canvas", { "aria-hidden": "true" });
  /** Lies over the cells alone, so that a finger on the clues still scrolls the page. */
  surface = element("div", { class: "surface" });
  #sight = element("div", { class: "sight" }, this.canvas, this.surface);
  #extent = element("div", { class: "extent" }, this.#sight);
  node = element("div", { class: "easel", tabindex: -1 }, this.#extent);

  get scroll() {
    return [this.node.scrollLeft, this.node.scrollTop];
  }

  get mostZoom() {
    return Math.max(1, FINGER / this.#fitted);
  }

  layOut() {
    const room = [this.node.offsetWidth, this.node.offsetHeight];
    if (!room[0]) return;
    const needs = (cell, axis) =>
      cell * this.counts[axis] + slotFor(cell) * this.depths[axis] + BORDER;
    const pixel = 1 / devicePixelRatio;
    let fitted = LARGEST_CELL;
    while (fitted > 1 && room.some((side, axis) => needs(fitted, axis) > side)) fitted -= pixel;
    this.#fitted = fitted;
    this.zoom = this.zoom < 1.05 ? 1 : Math.min(this.zoom, this.mostZoom);
    this.cell = Math.round((fitted * this.zoom) / pixel) * pixel;
    // Clues grow less than cells do, or they would crowd the grid out.
    const spare = Math.min(...room.map((side, axis) => (side * 0.3) / this.depths[axis]));
    this.slot = clamp(spare, slotFor(fitted), slotFor(this.cell));
    this.margin = this.depths.map((depth) => Math.floor(depth * this.slot) + BORDER);
    const whole = this.margin.map((margin, axis) => margin + this.cell * this.counts[axis]);
    this.node.classList.toggle("zoomed", this.zoom > 1);
    setSize(this.#extent, whole);
    const clear = [this.node.clientWidth, this.node.clientHeight];
    this.size = whole.map((side, axis) => Math.min(side, clear[axis]));
    setSize(this.#sight, this.size);
    this.surface.style.inset = `${this.margin[1]}px 0 0 ${this.margin[0]}px`;
  }

  /** A point of the screen, in cells and parts of a cell. */
  spotAt(point) {
    const { left, top } = this.surface.getBoundingClientRect();
    return [left, top].map((edge, axis) => (point[axis] - edge + this.scroll[axis]) / this.cell);
  }

  /** The cell in sight that is nearest to a point of the screen. */
  placeAt([x, y]) {
    const { left, top, right, bottom } = this.surface.getBoundingClientRect();
    return this.within(this.spotAt([clamp(x, left, right - 1), clamp(y, top, bottom - 1)]));
  }

  within(place) {
    return place.map((at, axis) => clamp(Math.floor(at), 0, this.counts[axis] - 1));
  }

  get middle() {
    const { x, y, width, height } = this.surface.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  /** Zoom, and bring a spot of the grid to a point of the screen, or else to the middle. */
  zoomTo(zoom, spot, point = null) {
    this.zoom = zoom;
    this.layOut();
    const now = this.spotAt(point ?? this.middle);
    this.node.scrollBy(...spot.map((at, axis) => (at - now[axis]) * this.cell));
  }

  reveal(place) {
    const wanted = place.map((at, axis) => {
      const seen = this.size[axis] - this.margin[axis];
      return clamp(this.scroll[axis], (at + 2) * this.cell - seen, (at - 1) * this.cell);
    });
    this.node.scrollTo(...wanted);
  }
}

function setSize({ style }, [width, height]) {
  Object.assign(style, { width: `${width}px`, height: `${height}px` });
}
