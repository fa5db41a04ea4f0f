// The style, subject, size and difficulty of a puzzle, as drop-down lists. Each list offers what
// the ones before it leave possible. Where no picture reaches a difficulty, a line below says so.

import { element, request, setText } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { queryOf } from "./memory.js";
import { LEVELS, STYLES, sizeName, themeName } from "../names.js";
import { load } from "./page.js";

const NOT_POSSIBLE = 422;
const LABELS = {
  style: pgettext("of a puzzle", "Style"),
  theme: pgettext("what a puzzle's answer is of", "Shows"),
  size: pgettext("of a puzzle", "Size"),
  difficulty: pgettext("of a puzzle", "Difficulty"),
};

export class Choices {
  /** Resolves to whether a puzzle fits what is now chosen. */
  possible = Promise.resolve(true);
  #lists;
  #note = element("p", { class: "faint", role: "status" });
  #problem = element("p", { class: "notice", role: "alert" });

  static async create(container, onChange) {
    return new Choices(container, await (await load("api/choices")).json(), onChange);
  }

  constructor(container, offer, onChange) {
    this.offer = offer;
    const themes = ["any", ...offer.themes.filter((name) => name !== "any")];
    this.#lists = {
      style: list(offer.styles, (name) => STYLES[name], pgettext("a puzzle's style", "Black")),
      theme: list(themes, themeName, gettext("A pattern")),
      size: list(offer.sizes, (size) => sizeName(size)),
      difficulty: list(offer.difficulties, (name) => LEVELS[name], pgettext("difficulty", "Any")),
    };
    container.classList.add("choices");
    for (const [key, node] of Object.entries(this.#lists)) {
      container.append(element("label", {}, element("span", {}, LABELS[key]), node));
    }
    container.append(this.#note, this.#problem);
    container.addEventListener("change", () => {
      setText(this.#note, "");
      this.#narrow();
      this.#check();
      onChange(this.value);
    });
  }

  get value() {
    const values = Object.entries(this.#lists).map(([key, node]) => [key, node.value || null]);
    return { ...Object.fromEntries(values), size: Number(this.#lists.size.value) };
  }

  set value(settings) {
    for (const [key, node] of Object.entries(this.#lists)) {
      node.value = settings[key] ?? "";
      node.selectedIndex = Math.max(0, node.selectedIndex);
    }
    this.#narrow();
    this.#check();
  }

  get hasProblem() {
    return this.#problem.textContent !== "";
  }

  #sizesOf(theme) {
    const { style } = this.value;
    if (theme) return this.offer.pictures[style ?? "icon"][theme] ?? [];
    return style === "woodcut" ? [] : this.offer.sizes;
  }

  /** Rule out what cannot be dealt. A choice that is ruled out moves on, and a note says so. */
  #narrow() {
    const { theme, size } = this.#lists;
    keepTo(theme, (name) => this.#sizesOf(name).length > 0);
    if (!keepTo(size, (side) => this.#sizesOf(theme.value).includes(Number(side)))) return;
    const values = { size: sizeName(size.value) };
    setText(this.#note, gettext("These pictures start at {size}, so that is now the size.", values));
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

/** `unset` is the name of a first option that has no value. */
function list(values, nameOf, unset = null) {
  const option = (value, text) => element("option", { value }, text);
  const options = values.map((value) => option(value, nameOf(value)));
  return element("select", {}, unset && option("", unset), ...options);
}

/** Returns whether the choice had to move, which is to the first that is allowed. */
function keepTo(select, isAllowed) {
  for (const option of select.options) option.disabled = !isAllowed(option.value);
  if (!select.selectedOptions[0].disabled) return false;
  select.selectedIndex = [...select.options].findIndex((option) => !option.disabled);
  return true;
}
