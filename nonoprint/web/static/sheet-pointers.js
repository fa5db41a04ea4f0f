// Solving by mouse, pen and touch. One finger marks; two zoom and pan, and never mark.

import { CROSSED } from "./game.js";

export function listenToPointers(sheet) {
  const fingers = new Map();
  let pencil = null;
  let pinch = null;

  function press(event) {
    if (event.pointerType === "touch") {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, event);
    }
    if (event.pointerType === "touch" && fingers.size > 1) {
      pencil = null;
      sheet.cancelStroke();
      pinch = sheet.zooms && fingers.size === 2 ? sheet.view.beginPinch(spread(fingers)) : null;
    } else if (event.target.matches("[role=gridcell]") && !sheet.locked && event.button !== 1) {
      // Control-click is a Mac's right click.
      const crosses = event.button === 2 || event.ctrlKey;
      pencil = event.pointerId;
      sheet.grid.setPointerCapture(pencil);
      sheet.beginStroke(
        sheet.placeAt(event.clientX, event.clientY),
        crosses ? CROSSED : sheet.tool,
      );
      sheet.focus({ preventScroll: true, focusVisible: false });
    }
  }

  function drag(event) {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (pinch) pinch(spread(fingers));
    else if (event.pointerId === pencil) {
      sheet.extendStroke(...sheet.placeAt(event.clientX, event.clientY));
    }
  }

  function lift(event) {
    fingers.delete(event.pointerId);
    pinch = null;
    if (event.pointerId !== pencil) return;
    pencil = null;
    if (event.type === "pointerup") sheet.endStroke();
    else sheet.cancelStroke();
  }

  const listeners = {
    pointerdown: press,
    pointermove: drag,
    pointerup: lift,
    pointercancel: lift,
    click: (event) => sheet.strike(event.target),
    // Focus follows the cursor, which `press` has set. The window itself is hit on a scroll bar.
    mousedown: (event) => event.target === sheet.window || event.preventDefault(),
    contextmenu: (event) => sheet.locked || event.preventDefault(),
  };
  for (const [type, listener] of Object.entries(listeners)) {
    sheet.window.addEventListener(type, listener);
  }
}

/** The point between two fingers, and how far apart they are. */
export function spread(fingers) {
  const [a, b] = fingers.values();
  return {
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    distance: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}
