// Finished grids that the server has yet to store. Each is sent until it gives its last word.

const RETRY_MS = 2500;

export class Outbox {
  #grids = new Map();
  #inFlight = false;
  #timer;
  #send;

  constructor(send) {
    this.#send = send;
  }

  has(number) {
    return this.#grids.has(number);
  }

  add(number, grid) {
    this.#grids.set(number, grid);
    if (!this.#inFlight) this.sendNext();
  }

  /** One at a time, so that a backlog keeps to the server's limits. */
  sendNext() {
    clearTimeout(this.#timer);
    const [number, grid] = this.#grids.entries().next().value ?? [];
    this.#inFlight = number !== undefined && this.#send({ type: "solve", number, grid });
  }

  receive({ number, outcome }) {
    if (outcome === "too-fast" || outcome === "not-stored") {
      this.#timer = setTimeout(() => this.sendNext(), RETRY_MS);
    } else this.#settle(number);
  }

  /** The server cannot take the one just sent, as when it has come back with a smaller wall. */
  giveUp() {
    this.#settle(this.#grids.keys().next().value);
  }

  #settle(number) {
    this.#grids.delete(number);
    this.sendNext();
  }
}
