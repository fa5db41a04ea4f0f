// A player's marks on one wall's puzzles. They stay in this browser until the server has the solve.

import { Copies } from "../copies.js";

const MOST_UNFINISHED = 200;

const areMarks = (rows) => Array.isArray(rows) && /^([#x.]{5},){4}[#x.]{5}$/.test(rows);

/** A draft is {marks, notes}, as `Game` takes them. A finished one also has its `grid`. */
export class Drafts {
  #copies = null;
  #stopWatching;
  #onChange;

  /** `onChange()` runs when another tab may have changed them. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** From now on they are this wall's. */
  belongTo(wall) {
    this.#stopWatching?.();
    this.#copies = new Copies(`wall/${wall}`);
    this.#stopWatching = this.#copies.watch(this.#onChange);
  }

  get(number) {
    const draft = this.#copies.get(number);
    return areMarks(draft?.marks) ? draft : null;
  }

  /** Whether it will outlast the page. */
  isStored(number) {
    return this.#copies.isStored(number);
  }

  /** [number, grid] for each finished draft, the oldest first. */
  get finished() {
    const entries = this.#copies?.entries().filter(([, draft]) => isFinished(draft)) ?? [];
    return entries.reverse().map(([number, { grid }]) => [Number(number), grid]);
  }

  save(number, draft) {
    if (!this.get(number)) this.#copies.trim(MOST_UNFINISHED - 1, (other) => !isFinished(other));
    return this.#copies.save(number, draft);
  }

  delete(number) {
    this.#copies.delete(number);
  }

  /** Take in a list of [number, marks], the oldest first. Returns whether all are stored. */
  adopt(entries) {
    const readable = Array.isArray(entries) ? entries.filter((entry) => areMarks(entry?.[1])) : [];
    readable.forEach(([number, marks], revision) => this.#copies.offer(number, { marks, revision }));
    return readable.every(([number]) => this.isStored(number));
  }
}

export const isFinished = (draft) => Number.isInteger(draft?.grid);
