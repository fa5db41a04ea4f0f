// The size, difficulty and subject of a puzzle, as three drop-down lists.

import { element, request } from "../dom.js";
import { capital } from "./page.js";

export class Choices {
  #lists;

  static async create(container, onChange = () => {}) {
    return new Choices(container, await (await request("api/choices")).json(), onChange);
  }

  constructor(container, offer, onChange) {
    this.offer = offer;
    const themeName = (name) => (name === "any" ? "Any picture" : capital(name));
    this.#lists = {
      size: list(offer.sizes.map((size) => [size, `${size}×${size}`])),
      difficulty: list([["", "Any"], ...offer.difficulties.map((name) => [name, capital(name)])]),
      theme: list([["", "A pattern"], ...Object.keys(offer.themes).map((n) => [n, themeName(n)])]),
    };
    const labels = { size: "Size", difficulty: "Difficulty", theme: "Shows" };
    container.classList.add("choices");
    for (const [key, node] of Object.entries(this.#lists)) {
      container.append(element("label", {}, element("span", {}, labels[key]), node));
    }
    container.addEventListener("change", () => {
      this.#offerThemesThatFit();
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
    this.#offerThemesThatFit();
  }

  #offerThemesThatFit() {
    const { theme } = this.#lists;
    for (const option of [...theme.options].slice(1)) {
      option.disabled = !this.offer.themes[option.value].includes(this.value.size);
    }
    if (theme.selectedOptions[0].disabled) theme.value = "";
  }
}

function list(options) {
  return element(
    "select",
    {},
    ...options.map(([value, text]) => element("option", { value }, text)),
  );
}
