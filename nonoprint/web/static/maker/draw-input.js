// Drawing by mouse, pen, touch and keyboard. One finger draws; two zoom and pan, and never draw.

import { STEPS } from "../sheet-keys.js";
import { spread } from "../sheet-pointers.js";

const WHEEL_PX_TO_DOUBLE = 200;
const pointOf = (event) => [event.clientX, event.clientY];

export function listenToPointers(easel) {
  const { view } = easel;
  const fingers = new Map();
  let pencil = null;
  let pinch = null;

  function beginPinch() {
    const first = spread(fingers);
    const [zoom, spot] = [view.zoom, view.spotAt([first.x, first.y])];
    return ({ x, y, distance }) => easel.zoomTo((zoom * distance) / first.distance, spot, [x, y]);
  }

  function press(event) {
    if (event.pointerType === "touch") {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, event);
    }
    if (event.pointerType === "touch" && fingers.size > 1) {
      pencil = null;
      easel.cancelStroke();
      pinch = fingers.size === 2 ? beginPinch() : null;
    } else if (event.button !== 1) {
      pencil = event.pointerId;
      view.surface.setPointerCapture(pencil);
      view.surface.classList.add("pointed");
      view.surface.focus({ preventScroll: true });
      // Button 5 is a pen's other end, and Control-click is a Mac's right click.
      easel.beginStroke(view.placeAt(pointOf(event)), event.button > 1 || event.ctrlKey);
    }
  }

  function drag(event) {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (pinch) return pinch(spread(fingers));
    if (event.pointerType !== "touch") easel.hover(view.placeAt(pointOf(event)));
    if (event.pointerId !== pencil) return;
    // A quick curve has more points than the screen has frames.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      easel.extendStroke(view.placeAt(pointOf(each)));
    }
  }

  function lift(event) {
    fingers.delete(event.pointerId);
    pinch = null;
    if (event.pointerId !== pencil) return;
    pencil = null;
    if (event.type === "pointerup") easel.endStroke();
    else easel.cancelStroke();
  }

  function wheel(event) {
    if (!event.ctrlKey) return; // A pinch on a touchpad comes with Control too.
    event.preventDefault();
    const point = pointOf(event);
    easel.zoomTo(view.zoom * 2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE), view.spotAt(point), point);
  }

  const listeners = {
    pointerdown: press,
    pointermove: drag,
    pointerup: lift,
    pointercancel: lift,
    pointerleave: () => easel.hover(null),
    contextmenu: (event) => event.preventDefault(),
    // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
    touchmove: (event) => event.preventDefault(),
    wheel,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    view.surface.addEventListener(type, listener, { passive: false });
  }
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
