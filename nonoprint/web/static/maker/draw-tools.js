// What is beside the editor's grid, and its keys: tools, mirrors, undo and redo, zoom, and inks.

import { element } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { inkName } from "../sheet-inks.js";
import { INK_KEYS, ZOOM_KEYS, iconButton } from "../tools.js";
import { writingOn } from "./draw-canvas.js";
import { icon } from "./draw-icons.js";

/** Each has its key and its label. */
const TOOLS = {
  pencil: ["p", pgettext("a tool", "Pencil")],
  eraser: ["e", pgettext("a tool", "Eraser")],
  line: ["l", pgettext("a tool", "Line")],
  box: ["b", pgettext("a tool", "Box")],
  fill: ["f", pgettext("a tool", "Fill")],
  move: ["m", pgettext("a tool", "Move")],
};
const MIRRORS = {
  sideways: ["h", gettext("Mirror left and right")],
  upright: ["v", gettext("Mirror top and bottom")],
};

export class DrawTools {
  #easel;
  #memory;
  #inks;
  /** The button that each key presses. */
  #keys = new Map();
  #tools = Object.entries(TOOLS).map(([name, look]) => [
    name,
    this.#button(name, look, () => (this.#easel.tool = name)),
  ]);
  #mirrors = Object.entries(MIRRORS).map(([name, look], axis) =>
    this.#button(name, look, () => {
      this.#easel.mirrors = this.#easel.mirrors.map((isOn, each) => isOn !== (each === axis));
    }),
  );
  #undo = iconButton(gettext("Undo"), "undo", () => this.#memory.undo());
  #redo = iconButton(gettext("Redo"), "redo", () => this.#memory.redo());
  #zoomOut = iconButton(gettext("Zoom out"), "zoom-out", () => this.#easel.zoom(-1));
  #zoomIn = iconButton(gettext("Zoom in"), "zoom-in", () => this.#easel.zoom(1));
  #palette = group("pencils", gettext("Colours"));

  node = element(
    "div",
    { class: "tools kit" },
    group("switch", gettext("What a click or tap does"), ...this.#tools.map(([, node]) => node)),
    element("div", { class: "tool-row" }, ...this.#mirrors),
    element("div", { class: "tool-row" }, this.#undo, this.#redo, this.#zoomOut, this.#zoomIn),
    this.#palette,
  );

  constructor(easel, memory) {
    [this.#easel, this.#memory] = [easel, memory];
    easel.addEventListener("zoom", () => this.#draw());
    memory.watch(() => this.#draw());
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  #button(name, [key, label], choose) {
    const node = this.#choice(label, key, choose, icon(name), element("span", {}, label));
    this.#keys.set(key, node);
    return node;
  }

  #choice(label, key, choose, ...children) {
    const onclick = () => {
      choose();
      this.#easel.repaint();
      this.#draw();
    };
    const title = key ? `${label} (${key.toUpperCase()})` : label;
    const names = { title, "aria-label": label, "aria-keyshortcuts": key ?? null };
    return element("button", { type: "button", onclick, ...names }, ...children);
  }

  #inkButton(ink, n) {
    const choose = () => {
      this.#easel.ink = ink.letter;
      if (["eraser", "move"].includes(this.#easel.tool)) this.#easel.tool = "pencil";
    };
    const node = this.#choice(inkName(ink), INK_KEYS[n], choose, element("kbd", {}, INK_KEYS[n]));
    Object.assign(node.style, { background: ink.rgb, color: writingOn(ink.rgb) });
    return Object.assign(node, { value: ink.letter });
  }

  #draw() {
    const [{ tool, ink, mirrors, view }, { inks }] = [this.#easel, this.#memory.drawing];
    if (JSON.stringify(inks) !== this.#inks) {
      this.#inks = JSON.stringify(inks);
      this.#palette.hidden = !inks;
      this.#palette.replaceChildren(...(inks?.map((each, n) => this.#inkButton(each, n)) ?? []));
    }
    for (const [name, node] of this.#tools) node.ariaPressed = name === tool;
    for (const [axis, node] of this.#mirrors.entries()) node.ariaPressed = mirrors[axis];
    for (const node of this.#palette.children) node.ariaPressed = node.value === ink;
    view.surface.dataset.tool = tool;
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    this.#undo.ariaDisabled = !this.#memory.canUndo;
    this.#redo.ariaDisabled = !this.#memory.canRedo;
    this.#zoomOut.ariaDisabled = view.zoom === 1;
    this.#zoomIn.ariaDisabled = view.zoom >= view.mostZoom;
  }

  #onKey(event) {
    const { target, altKey, shiftKey } = event;
    const isElsewhere = target.closest("dialog, input[type=text]") || this.node.closest("[hidden]");
    if (altKey || isElsewhere) return;
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey)) {
      const isHere = this.#easel.view.node.contains(target) || this.node.contains(target);
      if (!isHere || !this.#onPlainKey(key)) return;
    } else if (key === "z" && !shiftKey) this.#memory.undo();
    else if (key === "z" || key === "y") this.#memory.redo();
    else return;
    event.preventDefault();
  }

  /** Returns whether the key is one of these tools'. */
  #onPlainKey(key) {
    if (key in ZOOM_KEYS) this.#easel.zoom(ZOOM_KEYS[key]);
    const inks = [...this.#palette.children];
    const next = (inks.findIndex((node) => node.value === this.#easel.ink) + 1) % inks.length;
    const button = this.#keys.get(key) ?? inks[key === "c" ? next : INK_KEYS.indexOf(key)];
    button?.click();
    if (button) this.#easel.say(button.ariaLabel);
    return Boolean(button) || key in ZOOM_KEYS;
  }
}

function group(name, label, ...buttons) {
  return element("div", { class: name, role: "group", "aria-label": label }, ...buttons);
}
