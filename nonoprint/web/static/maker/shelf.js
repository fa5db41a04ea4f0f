// The gallery's cards. Each is drawn when it comes into view, and the arrow keys move among them.

import { element } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { JobError, Latest } from "./jobs.js";
import { drawGrid } from "./thumbnail.js";

const AT_ONCE = 12;
const RETRY_MS = 2000;

export class Shelf {
  node = element("div", { class: "shelf", role: "group", "aria-label": gettext("Pictures") });
  #onToggle;
  #drawing;
  #undrawn = new Set();
  #isDrawing = false;
  #thumbnails = new Latest();
  #watcher = new IntersectionObserver((sightings) => this.#see(sightings), {
    root: this.node,
    rootMargin: "150px",
  });

  /** `onToggle(id)` says whether that picture is now picked. */
  constructor(onToggle) {
    this.#onToggle = onToggle;
    this.node.addEventListener("keydown", (event) => this.#move(event));
    this.node.addEventListener("focusin", ({ target }) => {
      for (const card of this.node.children) card.tabIndex = card === target ? 0 : -1;
    });
  }

  /** `drawing` has the options for their style and size. */
  fill(pictures, drawing, picked) {
    this.#thumbnails.cancel();
    this.#watcher.disconnect();
    this.#undrawn.clear();
    this.#drawing = drawing;
    this.node.replaceChildren(...pictures.map((each) => this.#card(each, picked.has(each.id))));
    this.node.firstChild?.setAttribute("tabindex", 0);
    this.node.scrollTop = 0;
  }

  #card({ id, title, side }, isPicked) {
    const onclick = () => card.setAttribute("aria-pressed", this.#onToggle(id));
    const card = element(
      "button",
      { class: "card", "aria-pressed": String(isPicked), tabindex: -1, "data-id": id, onclick },
      element("canvas", { class: "thumbnail", width: 1, height: 1 }),
      element("span", {}, pgettext("picture", title)),
      element("small", {}, `${side}×${side}`),
    );
    this.#watcher.observe(card);
    return card;
  }

  #see(sightings) {
    for (const { target, isIntersecting } of sightings) {
      this.#undrawn[isIntersecting && target.isConnected ? "add" : "delete"](target);
    }
    this.#draw();
  }

  /** A few at a time, so that the server's other quick worker stays free. */
  async #draw() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    try {
      while (this.#undrawn.size) await this.#drawThese([...this.#undrawn].slice(0, AT_ONCE));
    } catch (error) {
      if (!(error instanceof JobError)) throw error;
      setTimeout(() => this.#draw(), RETRY_MS);
    } finally {
      this.#isDrawing = false;
    }
  }

  async #drawThese(cards) {
    const picture = cards.map((card) => card.dataset.id);
    const answer = await this.#thumbnails.run("thumbnails", { ...this.#drawing, picture });
    for (const card of answer ? cards : []) {
      const grid = answer.result.grids[card.dataset.id];
      if (grid) drawGrid(grid, card.firstChild);
      this.#watcher.unobserve(card);
      this.#undrawn.delete(card);
    }
  }

  #move(event) {
    const cards = [...this.node.children];
    const across = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
    const at = cards.indexOf(event.target);
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - across,
      ArrowDown: at + across,
      Home: 0,
      End: cards.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    cards[to]?.focus();
  }
}
