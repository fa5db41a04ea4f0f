// The browser's history. Each entry remembers where its page was scrolled to, for Back and reload.

// Browsers limit how often an entry may be rewritten.
const REMEMBER_MS = 400;

const newEntry = (details) => ({ key: Math.random(), ...details });

export class Trail {
  /** {key, position, isOver}. An open puzzle `isOver` the entry of the section it was picked in. */
  #entry;
  /** By key. Back comes without warning, so an entry's own position may be a moment old. */
  #positions = new Map();
  #positionNow;
  #timer;
  /** While the browser is stepping back for `uncover`: what is to be written once it has. */
  #afterStep = null;

  /** `onArrive()` runs when the player has gone to another address. */
  constructor({ positionNow, onArrive }) {
    this.#positionNow = positionNow;
    /** Whether the page came by a link, and not by Back or a reload. */
    this.isFresh = history.state === null;
    this.#arrive();
    history.scrollRestoration = "manual";
    // Not "hashchange", which may come after the scroll that a link causes.
    addEventListener("popstate", () => {
      const writes = this.#afterStep;
      this.#afterStep = null;
      this.#arrive();
      if (writes) for (const write of writes) write();
      else onArrive();
    });
  }

  /** Where this entry was left, if it has been seen before. */
  get position() {
    return this.#positions.get(this.#entry.key) ?? this.#entry.position;
  }

  remember() {
    if (this.#afterStep) return;
    this.#positions.set(this.#entry.key, this.#positionNow());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), REMEMBER_MS);
  }

  /** Go on to an address, and then call `then`. */
  push(hash, { isOver = false, then } = {}) {
    this.#whenStill(() => {
      this.#write();
      history.pushState((this.#entry = newEntry({ isOver })), "", hash);
      then?.();
    });
  }

  replace(hash) {
    this.#whenStill(() => this.#write(hash));
  }

  /** Leave an open puzzle for its section, without moving the page or leaving an entry behind. */
  uncover(hash) {
    this.#whenStill(() => {
      if (this.#entry.isOver) {
        this.#afterStep = [];
        history.back();
      }
      this.replace(hash);
    });
  }

  #whenStill(write) {
    if (this.#afterStep) this.#afterStep.push(() => this.#whenStill(write));
    else write();
  }

  #arrive() {
    clearTimeout(this.#timer);
    this.#entry = history.state?.key ? history.state : newEntry({ position: history.state });
    // At once, or an entry that is left within a moment could not be known again.
    history.replaceState(this.#entry, "");
  }

  #write(hash) {
    clearTimeout(this.#timer);
    this.#positions.set(this.#entry.key, this.#positionNow());
    history.replaceState({ ...this.#entry, position: this.position }, "", hash);
  }
}
