// Solving by keyboard. The sheet is one tab stop, and the arrows move within it.

import { CROSSED, EMPTY, FILLED } from "./game.js";

const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1000, 0],
  End: [1000, 0],
  PageUp: [0, -1000],
  PageDown: [0, 1000],
};

export function listenToKeys(sheet) {
  function move([right, down], draws) {
    const [x, y] = [sheet.cursor[0] + right, sheet.cursor[1] + down];
    if (draws && !sheet.locked) {
      if (!sheet.isDrawing) sheet.beginStroke(sheet.cursor, sheet.tool);
      sheet.extendStroke(x, y);
    } else {
      sheet.moveCursor(x, y);
    }
    sheet.focus();
  }

  const toggle = (mark) => sheet.play((game) => game.toggle(...sheet.cursor, mark));
  const clear = () => sheet.play((game) => game.set(...sheet.cursor, EMPTY));
  const actions = {
    " ": () => toggle(sheet.tool),
    enter: () => toggle(sheet.tool),
    f: () => toggle(FILLED),
    x: () => toggle(CROSSED),
    backspace: clear,
    delete: clear,
  };

  sheet.grid.addEventListener("keydown", (event) => {
    if (!sheet.game || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actions[event.key.toLowerCase()];
    if (event.key in STEPS) move(STEPS[event.key], event.shiftKey);
    else if (event.key === "Escape" && sheet.isDrawing) sheet.cancelStroke();
    else if (!action) return;
    else if (!event.repeat) action();
    event.preventDefault();
  });

  sheet.grid.addEventListener("keyup", (event) => {
    if (event.key === "Shift") sheet.endStroke();
  });

  sheet.grid.addEventListener("focusout", (event) => {
    if (sheet.isDrawing && !sheet.grid.contains(event.relatedTarget)) sheet.cancelStroke();
  });
}
