// Which seat a tab takes. A seat belongs to the browser, and any tab may have it that finds it free.
//
// The server cannot tell whether it is free: a tab that was closed with the network down still
// looks connected from there. So the tabs ask one another.

import { recent, thisTab } from "../storage.js";

const ANSWER_MS = 250;

/** By table: the tokens of this browser's seats, the latest first. */
const seats = recent("seats", 20);
const seatsAt = (table) => [seats.get(table) ?? []].flat();

export function rememberSeat(table, token) {
  thisTab.set(`seat:${table}`, token);
  const known = seatsAt(table);
  if (!known.includes(token)) seats.set(table, [token, ...known]);
}

export class Seat {
  token = null;
  /** This browser has a seat here, but another of its tabs is in it. */
  isElsewhere = false;
  #table;
  #tabs;

  /** `onTaken()` runs when another tab takes over, even if this one is cut off from the server. */
  constructor(table, onTaken) {
    this.#table = table;
    this.#tabs = new BroadcastChannel(`nonoprint:table:${table}`);
    this.#tabs.addEventListener("message", ({ data }) => {
      if (!this.token) return;
      if (data.asks) this.#tabs.postMessage({ holds: this.token });
      else if (data.takes === this.token) onTaken();
    });
  }

  /** Settle on this tab's own seat, else on a free one of this browser's, else on watching. */
  async find() {
    const seat = thisTab.get(`seat:${this.#table}`) ?? (await this.#freeSeat());
    this.isElsewhere = !seat && seatsAt(this.#table).length > 0;
    this.token = seat ?? thisTab.get(`watcher:${this.#table}`);
  }

  /** The server has let this tab in. */
  hold(token) {
    this.token = token;
    thisTab.set(`watcher:${this.#table}`, token);
    this.#tabs.postMessage({ takes: token });
  }

  /** This tab's person has a name, and with it a seat or a score to come back to. */
  keep() {
    this.isElsewhere = false;
    rememberSeat(this.#table, this.token);
  }

  /** Take the seat from the other tab. */
  moveHere() {
    rememberSeat(this.#table, seatsAt(this.#table)[0]);
    location.reload();
  }

  release() {
    this.#tabs.close();
  }

  async #freeSeat() {
    const free = new Set(seatsAt(this.#table));
    if (free.size === 0) return null;
    this.#tabs.addEventListener("message", ({ data }) => free.delete(data.holds));
    this.#tabs.postMessage({ asks: true });
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    return [...free][0] ?? null;
  }
}
