// A preview's pages, one at a time.

import { element, setText } from "../dom.js";
import { gettext } from "../language.js";

const AT_ONCE = 8;

export class Pages {
  #image = element("img", { alt: "" });
  #small = element("img", { alt: "" });
  #place = element("span", { class: "figure", role: "status" });
  #back = this.#arrow("‹", gettext("Previous page"), -1);
  #on = this.#arrow("›", gettext("Next page"), 1);
  #result = null;
  #at = 0;
  #onMissing;

  node = element("div", { class: "page" }, this.#image);
  pager = element("div", { class: "pager", hidden: true }, this.#back, this.#place, this.#on);

  /** The page in small, which leads to it where it stands far below the choices. */
  shortcut = element(
    "button",
    { type: "button", class: "shortcut", "aria-label": gettext("Go to the preview") },
    this.#small,
  );

  /** `onMissing()` is to ask for the pages that are `wanted`, and then to `show` them. */
  constructor(onMissing) {
    this.#onMissing = onMissing;
    this.shortcut.addEventListener("click", () => this.node.scrollIntoView({ block: "center" }));
  }

  /** As `runJob` takes them. */
  get wanted() {
    return [this.#at - (this.#at % AT_ONCE), AT_ONCE];
  }

  show(result) {
    this.#result = result;
    this.pager.hidden = !result?.page_count;
    if (result?.page_count) this.#turnTo(Math.min(this.#at, result.page_count - 1));
    else this.#blank();
  }

  #blank() {
    for (const image of [this.#image, this.#small]) image.removeAttribute("src");
    this.#image.alt = "";
  }

  #turnTo(at) {
    const { pages, first_page: first, page_count: total } = this.#result;
    this.#at = (at + total) % total; // Back from the first page are the answers.
    const place = gettext("Page {number} of {total}", { number: this.#at + 1, total });
    setText(this.#place, place);
    this.#back.disabled = this.#on.disabled = total === 1;
    const page = pages[this.#at - first];
    if (!page) return this.#onMissing();
    this.node.style.setProperty("--shape", page.width / page.height);
    this.#image.src = this.#small.src = `data:image/svg+xml,${encodeURIComponent(page.svg)}`;
    this.#image.alt = place;
  }

  #arrow(sign, label, step) {
    const onclick = () => this.#turnTo(this.#at + step);
    return element("button", { type: "button", "aria-label": label, onclick }, sign);
  }
}
