// An image with a box on it. The box and its corners move by pointer or by the arrow keys.

import { element } from "../dom.js";
import { gettext } from "../language.js";

const WHOLE = [0, 0, 100, 100];
const LEAST = 5;
const STEP = 2;
const KEYS_MS = 350;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Which of left, top, right and bottom each one moves. */
const CORNERS = [
  ["top left", [0, 1], gettext("Top left corner of the crop")],
  ["top right", [2, 1], gettext("Top right corner of the crop")],
  ["bottom left", [0, 3], gettext("Bottom left corner of the crop")],
  ["bottom right", [2, 3], gettext("Bottom right corner of the crop")],
];

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export class CropBox {
  #edges = WHOLE;
  #told;
  #timer;
  #onCrop;
  #image = element("img", { alt: gettext("Your image"), draggable: "false" });
  #shade = element("div", { class: "shade" });
  #box = element("div", { class: "box", tabindex: 0, role: "group" });

  node = element("div", { class: "crop" }, this.#image, this.#shade, this.#box);

  /** `onCrop(crop)` gets a value for the option `crop`, or null for the whole image. */
  constructor(onCrop) {
    this.#onCrop = onCrop;
    this.#box.setAttribute("aria-label", gettext("The crop. The arrow keys move it."));
    this.#makeMovable(this.#box, moved);
    for (const [place, sides, label] of CORNERS) {
      const corner = element("button", { type: "button", class: place, "aria-label": label });
      this.#makeMovable(corner, (edges, by) => stretched(edges, sides, by));
      this.#box.append(corner);
    }
  }

  set source(address) {
    this.#image.src = address;
  }

  /** As `onCrop` gave it. The same one again does not undo a move that is under way. */
  set crop(crop) {
    if ((crop ?? null) === this.#told) return;
    this.#told = crop ?? null;
    this.#draw(crop ? crop.split(",").map((share) => share * 100) : WHOLE);
  }

  #makeMovable(node, change) {
    let start = null;
    node.addEventListener("pointerdown", (event) => {
      if (event.target !== node || event.button) return;
      start = { at: this.#placeOf(event), edges: this.#edges };
      node.setPointerCapture(event.pointerId);
    });
    node.addEventListener("pointermove", (event) => {
      if (!start) return;
      const by = this.#placeOf(event).map((place, axis) => Math.round(place - start.at[axis]));
      this.#draw(change(start.edges, by));
    });
    node.addEventListener("lostpointercapture", () => {
      if (start) this.#tell();
      start = null;
    });
    node.addEventListener("keydown", (event) => {
      if (event.target !== node || !ARROWS[event.key]) return;
      event.preventDefault();
      this.#draw(change(this.#edges, ARROWS[event.key].map((way) => way * STEP)));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#tell(), KEYS_MS);
    });
  }

  /** In percent of the image, which a message above it may move during a drag. */
  #placeOf({ x, y }) {
    const { left, top, width, height } = this.#image.getBoundingClientRect();
    return [(100 * (x - left)) / width, (100 * (y - top)) / height];
  }

  #draw(edges) {
    const [left, top, right, bottom] = (this.#edges = edges.map(Math.round));
    this.node.style.setProperty("--inset", `${top}% ${100 - right}% ${100 - bottom}% ${left}%`);
    this.node.classList.toggle("whole", this.#isWhole);
  }

  get #isWhole() {
    return this.#edges.join() === WHOLE.join();
  }

  /** As shares, since cmd.exe would take a percentage for its own. */
  #tell() {
    this.#told = this.#isWhole ? null : this.#edges.map((edge) => edge / 100).join();
    this.#onCrop(this.#told);
  }
}

function moved(edges, by) {
  const within = by.map((step, axis) => clamp(step, -edges[axis], 100 - edges[axis + 2]));
  return edges.map((edge, side) => edge + within[side % 2]);
}

function stretched(edges, sides, by) {
  return edges.map((edge, side) => {
    if (!sides.includes(side)) return edge;
    const [least, most] = side < 2 ? [0, edges[side + 2] - LEAST] : [edges[side - 2] + LEAST, 100];
    return clamp(edge + by[side % 2], least, most);
  });
}
