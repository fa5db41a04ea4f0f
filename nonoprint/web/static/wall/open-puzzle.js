// The open puzzle: its tile grows, in place, into a sheet that is large enough for a finger.

import { isNewer } from "../copies.js";
import { byId, setText } from "../dom.js";
import { Game } from "../game.js";
import { gettext } from "../language.js";
import { Sheet } from "../sheet.js";
import { Tools } from "../tools.js";
import { SIDE, figure, gridOf } from "./numbers.js";
import { inkOf } from "./tile.js";

const MARGIN = 8;
const OUTCOMES = {
  stored: gettext("Solved! It is on the wall."),
  taken: gettext("Right, but someone else finished first."),
  wrong: gettext("The server did not accept this grid."),
  "too-fast": gettext("Right! It will count in a moment."),
  "not-stored": gettext("Right, but the server cannot save it yet. Trying again…"),
};

function advice({ puzzle, colours }) {
  if (puzzle.rows.flat().length === 0) return gettext("Nothing to shade! Cross a cell out.");
  if (colours.length) return gettext("Someone else is here too.");
  return gettext("Each number is a run of shaded cells.");
}

export class OpenPuzzle {
  /** The open puzzle, or null. */
  number = null;
  #card = byId("open-puzzle");
  #sheet = new Sheet(byId("sheet"), { zoom: false, depth: 3 });
  #tools = new Tools(byId("tools"));
  #drafts;
  #outbox;
  /** The draft that the sheet shows. */
  #draft;
  /** "loading", "playing", "sent" or "solved". */
  #stage;
  #outcome;

  constructor({ drafts, outbox, onMark, onClose, onNext }) {
    [this.#drafts, this.#outbox] = [drafts, outbox];
    this.#sheet.addEventListener("change", () => {
      this.#save();
      onMark(this.number);
    });
    byId("close").addEventListener("click", onClose);
    byId("next").addEventListener("click", onNext);
    document.addEventListener("keydown", (event) => {
      const isCommand = event.ctrlKey || event.metaKey || event.altKey;
      const isTaken = event.defaultPrevented || event.target.matches("input:not([type=checkbox])");
      if (!this.number || isCommand || isTaken) return;
      if (event.key === "Escape") onClose();
      else if (event.key.toLowerCase() === "n" && !event.repeat) onNext();
    });
  }

  open(number, tile) {
    this.number = number;
    this.#outcome = null;
    this.#sheet.showBlank(SIDE, SIDE);
    this.#tools.attach(this.#sheet);
    this.#enter("loading", "");
    setText(byId("open-puzzle-title"), gettext("No. {number}", { number: figure(number) }));
    byId("open-puzzle-title").href = `#${number}`;
    this.#card.className = `paper ${inkOf(number)}`;
    this.#card.hidden = false;
    this.place(tile);
  }

  close() {
    this.number = null;
    this.#card.hidden = true;
    this.#tools.attach(null);
  }

  /** Centre it on its tile, as far as the wall's sides and the screen allow. */
  place(tile) {
    const [wall, box] = [byId("wall"), tile].map((node) => node.getBoundingClientRect());
    const [x, y] = [box.left + box.width / 2 - wall.left, box.top + box.height / 2 - wall.top];
    const { offsetWidth: width, offsetHeight: height, style } = this.#card;
    const left = Math.round(Math.max(0, Math.min(wall.width - width, x - width / 2)));
    const highest = byId("bar").offsetHeight + MARGIN - wall.top;
    const lowest = innerHeight - MARGIN - height - wall.top;
    const top = Math.round(Math.max(highest, Math.min(lowest, y - height / 2)));
    Object.assign(style, { left: `${left}px`, top: `${top}px` });
    style.transformOrigin = `${x - left}px ${y - top}px`;
  }

  /** Follow what the wall knows of the open puzzle, as `Segments.get` gives it. */
  update(known) {
    if (!known) return;
    const wasOpen = this.#stage !== "loading";
    const wasUndone = this.#stage === "solved" && !known.picture;
    const draft = this.#drafts.get(this.number);
    const isBehind = this.#stage === "playing" && isNewer(draft, this.#draft);
    if (!wasOpen || wasUndone || isBehind) {
      [this.#outcome, this.#draft] = [null, draft];
      this.#sheet.show(new Game(known.puzzle, draft));
      this.#enter("playing", "");
      if (!isBehind) this.#sheet.focus({ preventScroll: true });
      // One puzzle is blank, and even that takes a mark.
      if (!known.picture && draft && this.#sheet.game.won) this.#save();
    }
    if (known.picture && this.#stage !== "solved") {
      const others = wasOpen
        ? gettext("Someone else has just solved this one.")
        : gettext("This one is solved.");
      const unanswered = this.#outbox.has(this.number) ? this.#unanswered : others;
      this.#sheet.showAnswer(known.picture);
      this.#enter("solved", OUTCOMES[this.#outcome] ?? unanswered);
    } else if (this.#stage === "playing") setText(byId("verdict"), advice(known));
    else if (this.#stage === "sent" && !this.#outcome) setText(byId("verdict"), this.#unanswered);
  }

  /** Take the server's "result" of a finished grid. */
  receive({ number, outcome }) {
    if (number !== this.number) return;
    this.#outcome = outcome;
    setText(byId("verdict"), OUTCOMES[outcome]);
  }

  get #unanswered() {
    return this.#outbox.wordsFor(this.number);
  }

  /** Keep the marks, and send them if they are the answer. */
  #save() {
    const { game } = this.#sheet;
    const { marks, notes } = game.toJSON();
    const draft = game.won ? { marks, grid: gridOf(marks) } : { marks, notes };
    this.#draft = this.#drafts.save(this.number, draft);
    if (!game.won) return;
    this.#sheet.lock();
    this.#enter("sent", this.#unanswered);
    this.#outbox.update();
  }

  #enter(stage, words) {
    const isOver = stage === "sent" || stage === "solved";
    const hadFocus = this.#card.contains(document.activeElement);
    this.#stage = this.#card.dataset.stage = stage;
    setText(byId("verdict"), words);
    byId("next").classList.toggle("primary", isOver);
    if (isOver && hadFocus) byId("next").focus({ preventScroll: true });
  }
}
