// Drawing by mouse, pen, touch and keyboard. One finger draws; two zoom and pan, and never draw.

import { STEPS } from "../sheet-keys.js";
import { listenToStrokes } from "../strokes.js";

const WHEEL_PX_TO_DOUBLE = 200;
const pointOf = (event) => [event.clientX, event.clientY];

export function listenToPointers(easel) {
  const { view } = easel;
  const placeOf = (event) => view.placeAt(pointOf(event));

  function beginPinch(first) {
    const [zoom, spot] = [view.zoom, view.spotAt([first.x, first.y])];
    return ({ x, y, distance }) => easel.zoomTo((zoom * distance) / first.distance, spot, [x, y]);
  }

  function begin(event) {
    view.surface.classList.add("pointed");
    view.surface.focus({ preventScroll: true });
    // Button 5 is a pen's other end, and Control-click is a Mac's right click.
    easel.beginStroke(placeOf(event), event.button > 1 || event.ctrlKey);
  }

  function extend(event) {
    // A quick curve has more points than the screen has frames.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      easel.extendStroke(placeOf(each));
    }
  }

  function wheel(event) {
    if (!event.ctrlKey) return; // A pinch on a touchpad comes with Control too.
    event.preventDefault();
    const point = pointOf(event);
    easel.zoomTo(view.zoom * 2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE), view.spotAt(point), point);
  }

  const listeners = {
    pointermove: (event) => event.pointerType === "touch" || easel.hover(placeOf(event)),
    pointerleave: () => easel.hover(null),
    contextmenu: (event) => event.preventDefault(),
    wheel,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    view.surface.addEventListener(type, listener, { passive: false });
  }
  listenToStrokes(view.surface, {
    holder: () => view.surface,
    begin,
    extend,
    end: () => easel.endStroke(),
    cancel: () => easel.cancelStroke(),
    beginPinch,
  });
  view.node.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") easel.fitClues();
  });
}

export function listenToKeys(easel) {
  const { surface } = easel.view;

  function move(step, drags) {
    if (drags && !easel.isDrawing) easel.beginStroke(easel.cursor);
    easel.extendStroke(easel.cursor.map((at, axis) => at + step[axis]));
  }

  function use() {
    if (!easel.isDrawing) easel.beginStroke(easel.cursor);
    easel.endStroke();
  }

  const empty = () => easel.emptyCell();
  const cancel = () => easel.cancelStroke();
  const actions = { " ": use, Enter: use, Backspace: empty, Delete: empty, Escape: cancel };

  surface.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(key in STEPS || key in actions)) return;
    event.preventDefault();
    if (key in STEPS) move(STEPS[key], event.shiftKey);
    else if (!event.repeat) actions[key]();
    surface.classList.remove("pointed");
    easel.showCursor();
  });
  surface.addEventListener("keyup", ({ key }) => key === "Shift" && easel.endStroke());
  surface.addEventListener("blur", () => {
    if (document.hasFocus()) surface.classList.remove("pointed");
    cancel();
  });
}
