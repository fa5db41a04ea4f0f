// A grid as a small picture.

import { element } from "../dom.js";

const BLACK = "#26252a";

/** `grid` is `{rows, inks}`, as `grid_data` in web/maker/gallery.py gives it. A pixel is a cell. */
export function drawGrid({ rows, inks }, canvas = element("canvas")) {
  Object.assign(canvas, { width: rows[0].length, height: rows.length });
  canvas.classList.add("thumbnail");
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) => {
    [...row].forEach((cell, x) => {
      pen.fillStyle = inks[cell] ?? BLACK;
      if (cell !== ".") pen.fillRect(x, y, 1, 1);
    });
  });
  return canvas;
}
