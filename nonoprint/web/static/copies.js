// Which copy of a player's marks is newer, and whose it is: one rule for solo, race and wall.
//
// Whose: a copy is filed under its owner (a wall, a seat at a table, or solo play) and is never
// read under another.
// Newer: the one with the higher revision, whether it is in this tab, another tab or the server.
// Only a player's move makes a revision. Opening, hiding or closing a page never does.

import { lasting } from "./storage.js";

/** A copy from before there were revisions is older than any that has one. */
const revisionOf = (copy) => (copy ? (copy.revision ?? 0) : -1);

export const isNewer = (copy, other) => revisionOf(copy) > revisionOf(other);

/** One owner's copies, by name. A copy is any object, to which a `revision` is added. */
export class Copies {
  #start;
  /** What storage would not take. It lasts as long as the page. */
  #unstored = new Map();

  /** `owner` is a path like "solo" or `wall/${id}`. */
  constructor(owner) {
    this.#start = `copy:${owner}:`;
  }

  /** The newest copy that any tab has, or null. */
  get(name) {
    const [stored, unstored] = [lasting.get(this.#start + name), this.#unstored.get(`${name}`)];
    return unstored && !isNewer(stored, unstored) ? unstored : stored;
  }

  /** Every [name, copy], the newest first. Names come back as text. */
  entries() {
    const names = new Set([...lasting.keysAfter(this.#start), ...this.#unstored.keys()]);
    const entries = [...names].map((name) => [name, this.get(name)]).filter(([, copy]) => copy);
    return entries.sort(([, a], [, b]) => revisionOf(b) - revisionOf(a));
  }

  /** False where storage is full or forbidden, so that the copy will go with the page. */
  isStored(name) {
    return !this.#unstored.has(`${name}`);
  }

  /** Keep what a move has made, as the newest copy, and return it. */
  save(name, value) {
    // The time orders tabs that cannot see each other; the count outlives a clock that is put back.
    const revision = Math.max(Date.now(), revisionOf(this.get(name)) + 1);
    return this.#put(name, { ...value, revision });
  }

  /** Keep a copy from elsewhere, such as a server, if it is newer. Returns the newest. */
  offer(name, copy) {
    return isNewer(copy, this.get(name)) ? this.#put(name, copy) : this.get(name);
  }

  /** Add what is no move, such as a title, to `copy`, unless a newer one has taken its place. */
  amend(name, copy, details) {
    const newest = this.get(name);
    return newest && !isNewer(newest, copy) ? this.#put(name, { ...newest, ...details }) : newest;
  }

  delete(name) {
    this.#unstored.delete(`${name}`);
    lasting.delete(this.#start + name);
  }

  /** Forget all but the `most` newest of the copies that `mayGo`. */
  trim(most, mayGo = () => true) {
    const entries = this.entries().filter(([, copy]) => mayGo(copy));
    for (const [name] of entries.slice(most)) this.delete(name);
  }

  /** Call `look` whenever another tab may have made a newer copy. Returns a way to stop. */
  watch(look) {
    const watching = new AbortController();
    const { signal } = watching;
    const mayBeOurs = (key) => key === null || key.includes(this.#start);
    addEventListener("storage", ({ key }) => mayBeOurs(key) && look(), { signal });
    // A page that Back brings out of the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && look(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || look(), { signal });
    return () => watching.abort();
  }

  #put(name, copy) {
    if (lasting.set(this.#start + name, copy)) this.#unstored.delete(`${name}`);
    else this.#unstored.set(`${name}`, copy);
    return copy;
  }
}
