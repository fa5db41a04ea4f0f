// What is known of the segments in view: clues by HTTP, and pictures and borders by the socket.

import { request } from "../dom.js";
import { SEGMENT, puzzleAt, rowsOf, segmentOf } from "./numbers.js";

// Dragging the scroll bar passes many segments that nobody will look at.
const SETTLE_MS = 120;
const RETRY_MS = 2000;

export class Segments {
  #held = new Map();
  #wanted = { segments: [], overview: false };
  #told = "";
  #timer = null;
  #send;
  #onChange;

  /** `onChange(numbers)` names the puzzles that changed, or none if any may have. */
  constructor({ send, onChange }) {
    this.#send = send;
    this.#onChange = onChange;
  }

  /** {puzzle, picture, colours}, or null until it has loaded. An unsolved one has no picture. */
  get(number) {
    const { codes, solved, borders } = this.#held.get(segmentOf(number)) ?? {};
    if (!codes || !solved) return null;
    return {
      puzzle: puzzleAt(codes, (number - 1) % SEGMENT),
      picture: solved.has(number) ? rowsOf(solved.get(number)) : null,
      colours: borders.get(number) ?? [],
    };
  }

  look(segments, overview = false) {
    this.#wanted = { segments, overview };
    if (this.#timer === null) this.#ask();
  }

  /** What is held was another wall's. */
  forget() {
    this.#held = new Map();
    this.#told = "";
  }

  /** A new connection knows nothing of what is in view. */
  lookAgain() {
    this.#told = "";
    this.#ask();
  }

  /** Take a "segment" message, which holds everything, or a "change". */
  receive({ type, segment, solved, borders }) {
    const held = this.#held.get(segment);
    if (held && type === "segment") {
      Object.assign(held, { solved: new Map(solved), borders: new Map(borders) });
      this.#onChange();
    } else if (held?.solved) {
      for (const [number, grid] of solved) held.solved.set(number, grid);
      for (const [number, colours] of borders) held.borders.set(number, colours);
      this.#onChange([...solved, ...borders].map(([number]) => number));
    }
  }

  #ask() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.#told === JSON.stringify(this.#wanted)) return;
    this.#told = JSON.stringify(this.#wanted);
    this.#timer = setTimeout(() => this.#ask(), SETTLE_MS);
    this.#send({ type: "look", ...this.#wanted });
    const before = this.#held;
    this.#held = new Map();
    for (const segment of this.#wanted.segments) {
      this.#held.set(segment, before.get(segment) ?? {});
      if (!before.has(segment)) this.#load(segment, this.#held.get(segment));
    }
  }

  async #load(segment, held) {
    while (!held.codes && this.#held.get(segment) === held) {
      try {
        held.codes = new Uint8Array(await (await request(`clues/${segment}`)).arrayBuffer());
      } catch {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#onChange();
  }
}
