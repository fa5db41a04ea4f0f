// Solving one's own drawing. Only clues that the server has proved fair are shown.

import { element, setText } from "../dom.js";
import { Game } from "../game.js";
import { gettext } from "../language.js";
import { Sheet } from "../sheet.js";
import { Tools } from "../tools.js";

export class PlayView {
  #holder = element("div");
  #kit = element("div");
  #sheet = new Sheet(this.#holder);
  #tools = new Tools(this.#kit);
  #news = element("h2", { role: "status" });
  #found = null;

  stage = element("div", { class: "play paper" }, this.#kit, this.#holder);
  controls = element(
    "div",
    { class: "stack" },
    this.#news,
    element("p", {}, gettext("Solve it as your solvers will, from the clues alone.")),
    element("button", { type: "button", onclick: () => this.#begin() }, gettext("Start again")),
  );

  constructor() {
    this.#sheet.addEventListener("change", () => {
      const { game } = this.#sheet;
      if (!game.won) return;
      this.#sheet.showAnswer(game.marks.map((row) => row.replaceAll("x", ".")));
      setText(this.#news, gettext("Solved!"));
    });
  }

  accepts(found) {
    return found.state === "fair";
  }

  /** The marks stay for as long as the clues do. */
  show(found) {
    const puzzleOf = (each) => JSON.stringify([each?.clues, each?.legend]);
    const isNew = puzzleOf(found) !== puzzleOf(this.#found);
    this.#found = found;
    if (isNew) this.#begin();
    this.#tools.attach(this.#sheet);
  }

  leave() {
    this.#tools.attach(null);
  }

  #begin() {
    setText(this.#news, "");
    this.#sheet.show(new Game(this.#found.clues), this.#found.legend);
  }
}
