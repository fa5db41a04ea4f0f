// The size, difficulty and subject of a puzzle, as three drop-down lists. Where no picture fits
// them, a line below says so at once.

import { element, request, setText } from "../dom.js";
import { queryOf } from "./memory.js";
import { capital, load } from "./page.js";

const NOT_POSSIBLE = 422;

export class Choices {
  /** Resolves to whether a puzzle fits what is now chosen. */
  possible = Promise.resolve(true);
  #lists;
  #problem = element("p", { class: "notice", role: "alert" });

  static async create(container, onChange) {
    return new Choices(container, await (await load("api/choices")).json(), onChange);
  }

  constructor(container, offer, onChange) {
    this.offer = offer;
    const themeName = (name) => (name === "any" ? "Any picture" : capital(name));
    this.#lists = {
      size: list(offer.sizes.map((size) => [size, `${size}×${size}`])),
      difficulty: list([["", "Any"], ...offer.difficulties.map((name) => [name, capital(name)])]),
      theme: list([["", "A pattern"], ...offer.themes.map((name) => [name, themeName(name)])]),
    };
    const labels = { size: "Size", difficulty: "Difficulty", theme: "Shows" };
    container.classList.add("choices");
    for (const [key, node] of Object.entries(this.#lists)) {
      container.append(element("label", {}, element("span", {}, labels[key]), node));
    }
    container.append(this.#problem);
    container.addEventListener("change", () => {
      this.#check();
      onChange(this.value);
    });
  }

  get value() {
    const { size, difficulty, theme } = this.#lists;
    return {
      size: Number(size.value),
      difficulty: difficulty.value || null,
      theme: theme.value || null,
    };
  }

  set value(settings) {
    for (const [key, node] of Object.entries(this.#lists)) {
      node.value = settings[key] ?? "";
      node.selectedIndex = Math.max(0, node.selectedIndex);
    }
    this.#check();
  }

  get hasProblem() {
    return this.#problem.textContent !== "";
  }

  /** Which pictures reach a difficulty is known only by dealing, and is the same for any seed. */
  #check() {
    const query = queryOf(this.value);
    const trial = this.value.theme ? request(`api/puzzle?${query}`) : Promise.resolve();
    const problem = trial.then(
      () => "",
      (error) => (error.status === NOT_POSSIBLE ? error.message : ""),
    );
    this.possible = problem.then((text) => {
      if (query === queryOf(this.value)) setText(this.#problem, text);
      return !text;
    });
  }
}

function list(options) {
  return element(
    "select",
    {},
    ...options.map(([value, text]) => element("option", { value }, text)),
  );
}
