// A drawing, and the edits to it. A drawing is never changed: each edit gives another.
//
//   rows        a string for each row: "." is empty, and the rest are "#" or the inks' letters
//   starters    rows in which "*" marks a cell that is printed for the solver, or null
//   inks        [{letter, name, rgb}], or null in black
//   background, title, author, copyright, license

import { EMPTY, FILLED } from "../lines.js";

export const STARTER = "*";
export const PAPER = "#ffffff";
export const TEXTS = ["title", "author", "copyright", "license"];

export const sizeOf = ({ rows }) => [rows[0].length, rows.length];

export function blank(width, height, inks = null) {
  const texts = Object.fromEntries(TEXTS.map((name) => [name, ""]));
  const rows = Array(height).fill(EMPTY.repeat(width));
  return { rows, starters: null, inks, background: PAPER, ...texts };
}

/** `cells` are [x, y, symbol]. */
export function painted(drawing, cells) {
  const rows = drawing.rows.map((row) => [...row]);
  for (const [x, y, symbol] of cells) rows[y][x] = symbol;
  return { ...drawing, rows: rows.map((row) => row.join("")) };
}

/** With null it is black. A black drawing takes the first of the inks. */
export function withInks(drawing, inks) {
  const rows = drawing.rows.map((row) => row.replace(/[^.]/g, inks?.[0].letter ?? FILLED));
  return { ...drawing, rows, inks, background: PAPER };
}

/** Each cell is the one at `source(x, y)`, or empty if that is off the grid. */
function rearranged(drawing, [width, height], source) {
  const layer = (rows) => {
    const at = ([x, y]) => rows[y]?.[x] ?? EMPTY;
    return span(0, height - 1).map((y) => span(0, width - 1).map((x) => at(source(x, y))).join(""));
  };
  const starters = drawing.starters && layer(drawing.starters);
  const hasStarters = starters?.join("").includes(STARTER);
  return { ...drawing, rows: layer(drawing.rows), starters: hasStarters ? starters : null };
}

/** Around the middle, and without cutting the picture where it can be kept whole. */
export function resized(drawing, size) {
  const [left, top] = sizeOf(drawing).map((side, axis) => {
    const [first, last] = inkedSpan(drawing, axis) ?? [0, side];
    const middle = Math.floor(side / 2) - Math.floor(size[axis] / 2);
    const fits = last - first < size[axis];
    return fits ? Math.min(first, Math.max(last + 1 - size[axis], middle)) : middle;
  });
  return rearranged(drawing, size, (x, y) => [x + left, y + top]);
}

/** The same picture in more or fewer cells. */
export function stretched(drawing, size) {
  const old = sizeOf(drawing);
  const source = (...place) =>
    place.map((at, axis) => Math.floor(((at + 0.5) * old[axis]) / size[axis]));
  return rearranged({ ...drawing, starters: null }, size, source);
}

/** Without its empty border, down to `least` cells a side. */
export function trimmed(drawing, least) {
  const spans = [0, 1].map((axis) => inkedSpan(drawing, axis));
  if (!spans[0]) return drawing;
  return resized(drawing, spans.map(([first, last]) => Math.max(least, last + 1 - first)));
}

/** Left for right on axis 0, and top for bottom on axis 1. */
export function flipped(drawing, axis) {
  const size = sizeOf(drawing);
  return rearranged(drawing, size, (...place) => reflection(place, axis, size));
}

/**
 * What a stroke makes of it. `path` is the cells that it has passed, `symbol` is what it puts
 * down, and `mirrors` says for each axis whether the other side is drawn too.
 */
export function stroked(drawing, { tool, path, symbol, mirrors }) {
  const [size, start, end] = [sizeOf(drawing), path[0], path.at(-1)];
  if (tool === "move") {
    return rearranged(drawing, size, (x, y) => [x - end[0] + start[0], y - end[1] + start[1]]);
  }
  const undoes = tool === "pencil" && !path[1] && drawing.rows[start[1]][start[0]] === symbol;
  const paths = mirrors.reduce(
    (all, isOn, axis) =>
      isOn ? all.flatMap((one) => [one, one.map((place) => reflection(place, axis, size))]) : all,
    [tool === "fill" ? [end] : SHAPES[tool](path)],
  );
  const places = paths.flatMap((one) => (tool === "fill" ? patchAt(drawing, one[0]) : one));
  return painted(drawing, places.map(([x, y]) => [x, y, undoes ? EMPTY : symbol]));
}

const joined = (path) => path.flatMap((place, n) => line(path[n - 1] ?? place, place));

const SHAPES = {
  pencil: joined,
  eraser: joined,
  line: (path) => line(path[0], path.at(-1)),
  box(path) {
    const [[left, top], [right, bottom]] = [path[0], path.at(-1)];
    return span(left, right).flatMap((x) => span(top, bottom).map((y) => [x, y]));
  },
};

function line(start, end) {
  const steps = Math.max(Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1]));
  return span(0, steps).map((step) =>
    start.map((from, axis) => from + Math.round(((end[axis] - from) * step) / (steps || 1))),
  );
}

/** The like cells that are joined to this one by their sides. */
function patchAt({ rows }, start) {
  const [like, found] = [rows[start[1]][start[0]], new Map([[String(start), start]])];
  for (const [x, y] of found.values()) {
    for (const next of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
      if (rows[next[1]]?.[next[0]] === like) found.set(String(next), next);
    }
  }
  return [...found.values()];
}

/** The first and last column (axis 0) or row that holds any ink, or null. */
function inkedSpan(drawing, axis) {
  const inked = linesOf(drawing, axis).map((cells) => /[^.]/.test(cells));
  return inked.includes(true) ? [inked.indexOf(true), inked.lastIndexOf(true)] : null;
}

/** The columns (axis 0) or the rows. */
export function linesOf({ rows }, axis) {
  return axis ? rows : [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
}

const reflection = (place, axis, size) =>
  place.map((at, each) => (each === axis ? size[axis] - 1 - at : at));

const span = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, n) => Math.min(from, to) + n);
