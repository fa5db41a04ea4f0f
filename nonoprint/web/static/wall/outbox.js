// Sends finished drafts until the server gives its last word on each, and tells how they stand.

import { byId, setText } from "../dom.js";
import { gettext, ngettext } from "../language.js";
import { isFinished } from "./drafts.js";
import { figure } from "./numbers.js";

const RETRY_MS = 2500;
const NEWS_MS = 10000;

export class Outbox {
  #drafts;
  #send;
  #puzzles = 0;
  #isConnected = false;
  /** Whether the solves now waiting were held up, so that the player should hear of them. */
  #isLate = false;
  #inFlight = false;
  #timer;
  #newsTimer;

  constructor(drafts, send) {
    this.#drafts = drafts;
    this.#send = send;
  }

  has(number) {
    return isFinished(this.#drafts.get(number));
  }

  /** What to say of a solve that has had no answer. */
  wordsFor(number) {
    if (this.#isConnected) return gettext("Checking…");
    return this.#drafts.isStored(number)
      ? gettext("Right! It is saved here until the server is back.")
      : gettext("Right! Keep this page open until the server is back.");
  }

  /** The server is there, with a wall of so many puzzles. */
  connect(puzzles) {
    [this.#puzzles, this.#isConnected] = [puzzles, true];
    this.#isLate = this.#waiting.length > 0;
    this.#sendNext();
  }

  disconnect() {
    this.#isConnected = this.#inFlight = false;
    this.update();
  }

  /** A draft may have been finished, in this tab or another. */
  update() {
    this.#isLate ||= !this.#isConnected && this.#waiting.length > 0;
    if (!this.#inFlight) this.#sendNext();
  }

  /** Take a "result" message. */
  receive({ number, outcome }) {
    if (outcome === "too-fast" || outcome === "not-stored") return this.retry();
    const marks = this.#drafts.get(number)?.marks;
    if (outcome === "wrong" && marks) this.#drafts.save(number, { marks });
    else this.#drafts.delete(number);
    const wasLate = this.#isLate;
    this.#sendNext();
    if (wasLate && !this.#isLate) this.#announce(number, outcome);
  }

  retry() {
    this.#isLate = true;
    this.#tell();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sendNext(), RETRY_MS);
  }

  /** Solves beyond the end of a wall that has shrunk are kept for when it grows again. */
  get #waiting() {
    return this.#drafts.finished.filter(([number]) => number <= this.#puzzles);
  }

  /** One at a time, so that a backlog keeps to the server's limits. */
  #sendNext() {
    clearTimeout(this.#timer);
    const [number, grid] = this.#waiting[0] ?? [];
    this.#inFlight = number !== undefined && this.#send({ type: "solve", number, grid });
    this.#isLate &&= number !== undefined;
    this.#tell();
  }

  #tell() {
    const count = this.#isLate ? this.#waiting.length : 0;
    const words = ngettext(
      "{count} solved puzzle is waiting to be sent.",
      "{count} solved puzzles are waiting to be sent.",
      count,
    );
    clearTimeout(this.#newsTimer);
    setText(byId("outbox"), count ? words : "");
  }

  #announce(number, outcome) {
    const values = { number: figure(number) };
    const words = {
      stored: gettext("No. {number} is now on the wall. Nothing more is waiting.", values),
      taken: gettext("Someone else solved No. {number} first. Nothing more is waiting.", values),
    };
    setText(byId("outbox"), words[outcome] ?? "");
    this.#newsTimer = setTimeout(() => setText(byId("outbox"), ""), NEWS_MS);
  }
}
