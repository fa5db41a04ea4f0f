// A mosaic as it will hang, with its cuts.

import { element } from "../dom.js";
import { gettext } from "../language.js";
import { drawGrid } from "./thumbnail.js";

const label = gettext("The finished mosaic");
export const wall = element("div", { class: "wall", role: "img", "aria-label": label });

/** Each tile is a grid with its `column` and `row`, from 0. */
export function showWall(tiles) {
  wall.replaceChildren(...tiles.map(placed));
  wall.style.setProperty("--across", Math.max(0, ...tiles.map(({ column }) => column + 1)));
  wall.style.setProperty("--down", Math.max(0, ...tiles.map(({ row }) => row + 1)));
}

function placed(tile) {
  const canvas = drawGrid(tile);
  canvas.style.gridArea = `${tile.row + 1} / ${tile.column + 1}`;
  return canvas;
}
