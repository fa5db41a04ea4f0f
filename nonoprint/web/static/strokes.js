// Tells strokes from pinches. A mouse, a pen or one finger makes a stroke; two fingers never do.

/**
 * Listens on `surface`. `hand` has:
 * - `holder(event)`, the element that is to hold a stroke's pointer, or nothing if none starts there;
 * - `begin(event)`, `extend(event)`, `end()` and `cancel()`, for a stroke;
 * - `beginPinch(spread)`, which gives a function that takes each later spread, or null.
 */
export function listenToStrokes(surface, hand) {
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
      hand.cancel();
      pinch = fingers.size === 2 ? hand.beginPinch(spread(fingers)) : null;
      return;
    }
    const holder = event.button !== 1 && hand.holder(event);
    if (!holder) return;
    pencil = event.pointerId;
    holder.setPointerCapture(pencil);
    hand.begin(event);
  }

  function drag(event) {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (pinch) pinch(spread(fingers));
    else if (event.pointerId === pencil) hand.extend(event);
  }

  function lift(event) {
    fingers.delete(event.pointerId);
    pinch = null;
    if (event.pointerId !== pencil) return;
    pencil = null;
    if (event.type === "pointerup") hand.end();
    else hand.cancel();
  }

  /** Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it. */
  function claim(event) {
    const isOurs = getComputedStyle(event.target).touchAction === "none";
    if (isOurs && event.cancelable) event.preventDefault();
  }

  const listeners = {
    pointerdown: press,
    pointermove: drag,
    pointerup: lift,
    pointercancel: lift,
    touchmove: claim,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    surface.addEventListener(type, listener, { passive: false });
  }
}

/** The point between two fingers, and how far apart they are. */
function spread(fingers) {
  const [a, b] = fingers.values();
  return {
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    distance: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}
