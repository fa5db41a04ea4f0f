// Painting the editor: cells, rules, marks, and clues that stay in view while the grid scrolls.

import { EMPTY } from "../lines.js";
import { PAPER, STARTER, sizeOf } from "./drawing.js";

const [INK, FAINT, BLUE, GREEN] = ["#26252a", "#a39d8f", "#27548a", "#2fae63"];
const SKY = "#4d8fe0";
const RULES = { fifth: "#77736bcc", plain: "#9a938266" };
const HOVER = "#8a8a8a55";
const MARGIN = { plain: "#fffdf7", tinted: "#f6f1e4", current: "#fbeeb4" };
const UNREACHED = { wash: "#f08a1c24", dot: "#d9480f" };
const SMALLEST_TEXT = 4;

/** Black or white, whichever reads on this colour. */
export function writingOn(rgb) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(rgb.slice(at, at + 2), 16));
  return 299 * red + 587 * green + 114 * blue > 135_000 ? "#000000" : "#ffffff";
}

/**
 * `view` has `cell` and `slot` (the room for one number), and `margin`, `scroll` and `size` as
 * [across, down], all in CSS pixels. `scene` is as `Easel` gathers it.
 */
export function paintCanvas(canvas, view, scene) {
  const ratio = devicePixelRatio;
  [canvas.width, canvas.height] = view.size.map((side) => Math.round(side * ratio));
  const pen = canvas.getContext("2d");
  pen.scale(ratio, ratio);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  const snap = (at) => Math.round(at * ratio) / ratio;
  const brush = {
    ...view,
    pen,
    font: getComputedStyle(canvas).fontFamily,
    colours: Object.fromEntries(scene.drawing.inks?.map((ink) => [ink.letter, ink.rgb]) ?? []),
    edge: (axis, index) => view.margin[axis] + index * view.cell - view.scroll[axis],
    box(colour, x, y, width, height) {
      pen.fillStyle = colour;
      pen.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
    },
    /** A box that is measured along an axis, and then across it. */
    band(colour, axis, along, across, length, breadth) {
      if (axis) this.box(colour, across, along, breadth, length);
      else this.box(colour, along, across, length, breadth);
    },
  };
  paintCells(brush, scene.drawing);
  paintRules(brush, scene);
  paintMarks(brush, scene);
  for (const axis of [0, 1]) paintClues(brush, scene, axis);
  brush.box(MARGIN.plain, 0, 0, ...view.margin);
  for (const axis of [0, 1]) {
    brush.band(INK, axis, view.margin[axis] - 1.5, 0, 1.5, view.size[1 - axis]);
  }
  const [left, top] = view.margin;
  if (scene.measure) write(brush, scene.measure, BLUE, left / 2, top / 2, 18, left - 6);
}

function paintCells({ box, edge, cell, size, colours }, { rows, inks, background }) {
  box(inks ? background : PAPER, 0, 0, ...size);
  rows.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/([^.])\1*/g)) {
      box(colours[run[0]] ?? INK, edge(0, index), edge(1, y), run.length * cell, cell);
    }
  });
}

function paintRules(brush, { drawing, mirrors }) {
  const { edge, cell, size } = brush;
  const hair = cell < 12 ? 1 / devicePixelRatio : 1;
  sizeOf(drawing).forEach((count, axis) => {
    const rule = (colour, at, width) =>
      brush.band(colour, axis, edge(axis, at) - width, 0, width, size[1 - axis]);
    for (let at = 1; at < count; at++) {
      if (at % 5 === 0) rule(RULES.fifth, at, cell < 24 ? hair : 1.5);
      else if (cell >= 4) rule(RULES.plain, at, hair);
    }
    rule(INK, count, 1.5);
    if (!mirrors[axis]) return;
    for (let along = 0; along < size[1 - axis]; along += 12) {
      brush.band(SKY, axis, edge(axis, count / 2) - 1.5, along, 2, 7);
    }
  });
}

function paintMarks({ pen, box, edge, cell }, { drawing, unreached, changed, cursor, hover }) {
  const dot = (x, y, colour, radius) => {
    pen.beginPath();
    pen.arc(edge(0, x + 0.5) - 0.5, edge(1, y + 0.5) - 0.5, radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: colour, strokeStyle: PAPER, lineWidth: radius * 0.7 });
    pen.stroke();
    pen.fill();
  };
  const frame = ([x, y], colour) => {
    const width = Math.min(3.5, Math.max(1.5, cell / 9));
    for (const [strokeStyle, lineWidth] of [[PAPER, width + 2], [colour, width]]) {
      Object.assign(pen, { strokeStyle, lineWidth });
      pen.strokeRect(edge(0, x) + 0.5, edge(1, y) + 0.5, cell - 2, cell - 2);
    }
  };
  for (const [x, y] of unreached) {
    if (drawing.rows[y][x] === EMPTY) box(UNREACHED.wash, edge(0, x), edge(1, y), cell, cell);
    dot(x, y, UNREACHED.dot, Math.min(cell / 5, 1.2 + cell / 20));
  }
  drawing.starters?.forEach((row, y) => {
    [...row].forEach((mark, x) => mark === STARTER && frame([x, y], SKY));
  });
  for (const place of changed) frame(place, GREEN);
  if (hover) box(HOVER, edge(0, hover[0]), edge(1, hover[1]), cell, cell);
  if (cursor) frame(cursor, BLUE);
}

/** Those of the columns (axis 0) or the rows. A clue that outgrows its margin is squeezed. */
function paintClues(brush, { clues, cursor, hover }, axis) {
  const { edge, cell, slot, margin, size, colours } = brush;
  const depth = margin[1 - axis];
  clues[axis].forEach((blocks, index) => {
    const at = edge(axis, index);
    if (at + cell < margin[axis] || at > size[axis]) return;
    const tint = (hover ?? cursor)?.[axis] === index ? "current" : index % 2 ? "plain" : "tinted";
    brush.band(MARGIN[tint], axis, at, 0, cell, depth);
    const step = Math.min(slot, (depth - 3) / blocks.length);
    (blocks.length ? blocks : [[0]]).forEach(([length, ink], n, all) => {
      const [across, fill] = [depth - 3 - (all.length - n) * step, colours[ink]];
      const gap = cell < 10 ? 0 : 0.5;
      if (fill) brush.band(fill, axis, at + gap, across + gap, cell - 2 * gap, step - 2 * gap);
      const middle = [at + cell / 2, across + step / 2];
      const [x, y] = axis ? middle.reverse() : middle;
      const colour = fill ? writingOn(fill) : length ? INK : FAINT;
      const height = Math.min(slot * 0.76, step * (axis ? 1.2 : 0.95));
      write(brush, length, colour, x, y, height, (axis ? step : cell) * 0.88);
    });
  });
}

function write({ pen, font }, text, colour, x, y, height, room) {
  if (height < SMALLEST_TEXT) return;
  Object.assign(pen, { fillStyle: colour, font: `600 ${height}px ${font}` });
  pen.fillText(text, x, y + height * 0.06, room);
}
