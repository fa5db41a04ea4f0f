// A bar for long work, with a button that cancels it.

import { element, setText } from "../dom.js";
import { gettext } from "../language.js";

const UNITS = {
  puzzles: (values) => gettext("Making puzzle {number} of {total}", values),
  pages: (values) => gettext("Laying out page {number} of {total}", values),
  sheets: (values) => gettext("Laying out sheet {number} of {total}", values),
  candidates: (values) => gettext("Drawing likeness {number} of {total}", values),
};

export class ProgressBar {
  #bar = element("progress", { "aria-label": gettext("Progress") });
  #words = element("span", { class: "faint figure" });

  constructor(onCancel) {
    const cancel = element("button", { type: "button", onclick: onCancel }, gettext("Cancel"));
    const attributes = { class: "progress paper", hidden: true };
    this.node = element("div", attributes, this.#words, this.#bar, cancel);
  }

  /** Takes what `runJob` gives to `onProgress`. */
  show = ({ unit, done, total } = {}) => {
    const words = total > 1 && UNITS[unit]?.({ number: Math.min(done + 1, total), total });
    setText(this.#words, words || gettext("Working…"));
    if (total > 1) Object.assign(this.#bar, { max: total, value: done });
    else this.#bar.removeAttribute("value");
    this.node.hidden = false;
  };

  hide() {
    this.node.hidden = true;
  }
}
