// The live counts: in the bar, and on the overview's map of sections.

import { byId, element, setText } from "../dom.js";
import { gettext, language, ngettext, sentences } from "../language.js";
import { figure, puzzleAt, rowsOf, sectionOf, sectionRange, span } from "./numbers.js";
import { clueDrawing, pictureDrawing } from "./tile.js";

// A heart, as its clue code and its grid.
const EXAMPLE = { code: [0x2c, 0xc9, 0x16, 0xbb, 0xb6], grid: 0b01010_11111_11111_01110_00100 };

byId("example").append(
  element("div", { class: "tile" }, clueDrawing(puzzleAt(new Uint8Array(EXAMPLE.code), 0), [])),
  element("div", { class: "tile" }, pictureDrawing(rowsOf(EXAMPLE.grid), 2)),
);

export class Counts {
  #puzzles;
  #section;
  #squares = [];
  // The server sends only what has changed, so coming back to a view relies on these.
  #heard = new Map();

  /** Set the page up for one section, or with `null` for the overview. */
  show(section, puzzles) {
    [this.#section, this.#puzzles] = [section, puzzles];
    const sections = sectionOf(puzzles);
    const square = (number) => element("a", { href: `#section-${number}` }, String(number));
    this.#squares = section ? [] : span(1, sections).map(square);
    byId("sections").replaceChildren(...this.#squares);
    byId("sections").classList.toggle("few", sections <= 60);
    byId("section-count").hidden = !section;
    const name = sections > 1 ? gettext("In section {section}", { section }) : gettext("To go");
    setText(byId("section-name"), name);
    setText(byId("section-solved"), "–");
    const total = ngettext(
      "Here is {count} small puzzle, and it needs no guess.",
      "Here are {count} small puzzles, and none needs a guess.",
      puzzles,
    );
    const aim = gettext("Solve one, and its picture stays on the wall for everyone.");
    setText(byId("total"), sentences(total, aim));
    setText(byId("sections-title"), ngettext("{count} section", "{count} sections", sections));
    for (const entry of this.#heard) this.#showSection(...entry);
  }

  /** Take a "counts" message. */
  receive({ solved, yours, online, first_section: first, sections }) {
    for (const [id, count] of Object.entries({ solved, yours, online })) {
      setText(byId(id), figure(count));
    }
    byId("finished").hidden = solved < this.#puzzles;
    setText(byId("share"), gettext("{share} solved", { share: percent(solved / this.#puzzles) }));
    if (!this.#section) setShare(byId("bar-progress"), solved / this.#puzzles);
    for (const [index, count] of sections.entries()) this.#showSection(first + index, count);
  }

  #showSection(section, count) {
    this.#heard.set(section, count);
    const [first, last] = sectionRange(section, this.#puzzles);
    const size = last - first + 1;
    const values = { section, done: figure(count), total: figure(size) };
    const words = gettext("Section {section}: {done} of {total} solved", values);
    const square = this.#squares[section - 1];
    if (section === this.#section) {
      setText(byId("section-solved"), figure(size === this.#puzzles ? size - count : count));
      setShare(byId("bar-progress"), count / size);
    } else if (square && square.title !== words) {
      square.title = square.ariaLabel = words;
      setShare(square, count / size);
    }
  }
}

function setShare(node, share) {
  node.style.setProperty("--share", share);
  node.classList.toggle("begun", share > 0);
  node.classList.toggle("done", share === 1);
}

/** Rounded down, so that only a finished wall reads 100%. */
function percent(share) {
  const digits = { maximumSignificantDigits: 3, roundingMode: "floor" };
  return share.toLocaleString(language, { style: "percent", ...digits });
}
