// The Shade / Cross out switch, Undo and Redo, and their keys.

import { element } from "./dom.js";
import { CROSSED, FILLED } from "./game.js";

export class Tools {
  #tool = FILLED;
  #sheet = null;
  #switches;
  #undo = button("Undo", "undo", () => this.#sheet.undo());
  #redo = button("Redo", "redo", () => this.#sheet.redo());
  #refresh = () => this.#draw();

  constructor(container, sheet = null) {
    this.#switches = new Map([
      [FILLED, button("Shade", "shade", () => this.#choose(FILLED))],
      [CROSSED, button("Cross out", "cross", () => this.#choose(CROSSED))],
    ]);
    const group = { class: "switch", role: "group", "aria-label": "What a click or tap does" };
    container.classList.add("tools");
    container.replaceChildren(
      element("div", group, ...this.#switches.values()),
      this.#undo,
      this.#redo,
    );
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.attach(sheet);
  }

  /** Work on this sheet from now on, or on none. */
  attach(sheet) {
    for (const type of ["change", "show"]) {
      this.#sheet?.removeEventListener(type, this.#refresh);
      sheet?.addEventListener(type, this.#refresh);
    }
    this.#sheet = sheet;
    this.#choose(this.#tool);
  }

  #choose(tool) {
    this.#tool = tool;
    if (this.#sheet) this.#sheet.tool = tool;
    this.#draw();
  }

  #draw() {
    const game = this.#sheet?.locked === false ? this.#sheet.game : null;
    for (const [tool, node] of this.#switches)
      node.setAttribute("aria-pressed", tool === this.#tool);
    this.#undo.disabled = !game?.canUndo;
    this.#redo.disabled = !game?.canRedo;
  }

  #onKey(event) {
    if (!this.#sheet || event.altKey || event.target.matches("input, select, textarea")) return;
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey)) {
      if (key !== "s" || !this.#sheet.grid.contains(event.target)) return;
      this.#choose(this.#tool === FILLED ? CROSSED : FILLED);
    } else if (key === "z" && !event.shiftKey) this.#sheet.undo();
    else if (key === "z" || key === "y") this.#sheet.redo();
    else return;
    event.preventDefault();
  }
}

function button(label, name, onclick) {
  const icon = element("span", { class: `icon ${name}`, "aria-hidden": "true" });
  return element(
    "button",
    { type: "button", class: name, onclick },
    icon,
    element("span", {}, label),
  );
}
