// The sheet at a table, kept in step with the server's copy and with other tabs' copies.

import { Copies, isNewer } from "../copies.js";
import { Game } from "../game.js";
import { standing } from "./standing.js";

// A held key makes moves faster than the server allows. Each message has the whole sheet.
const MARKS_EVERY_MS = 70;
const MOST_COPIES = 20;

export class RaceSheet {
  #sheet;
  #table;
  #send;
  #copies = new Copies("race");
  #view = null;
  /** What is on the sheet: a seat's round, or a blank of some size. */
  #name = null;
  #copy = null;
  /** The server's copy, as far as is known. Null while the connection is down. */
  #onServer = null;
  #timer = null;

  /** `send(message)` returns whether it went. */
  constructor(sheet, table, send) {
    [this.#sheet, this.#table, this.#send] = [sheet, table, send];
    this.#copies.trim(MOST_COPIES);
    sheet.addEventListener("change", () => {
      this.#copy = this.#copies.save(this.#name, { game: sheet.game.toJSON() });
      this.#sendMarks();
    });
  }

  follow(view) {
    this.#view = view;
    const { race, settings, you } = view;
    const name = race ? `${this.#table}/${you.id}/${race.round}` : `blank ${settings.size}`;
    const isNew = name !== this.#name;
    this.#name = name;
    if (!race) return isNew && this.#sheet.showBlank(settings.size, settings.size);

    const { me, isRacing } = standing(view);
    const served = { game: { marks: you.marks }, revision: you.revision };
    if (isNew || !this.#onServer) this.#onServer = served;
    // A browser's copy also has the undo history, and any marks that had not gone out.
    const newest = you.marks ? this.#copies.offer(name, served) : served;
    if (isNew || isNewer(newest, this.#copy) || (isRacing && this.#sheet.locked)) {
      this.#copy = newest;
      this.#sheet.show(new Game(race.clues, newest.game), race.legend);
    }
    if (race.result || me?.place) this.#sheet.showAnswer(race.result?.solution ?? you.marks);
    else if (!isRacing) this.#sheet.lock();
    this.#sendMarks();
  }

  /** What was sent last may not have arrived. */
  connectionLost() {
    this.#onServer = null;
  }

  #sendMarks() {
    if (this.#sheet.locked) return;
    const { marks, matchedLines, won } = this.#sheet.game;
    standing(this.#view).me.matched = matchedLines;
    if (!this.#onServer || !isNewer(this.#copy, this.#onServer) || (this.#timer && !won)) return;
    const [{ round }, { revision }] = [this.#view.race, this.#copy];
    if (this.#send({ type: "marks", round, marks, revision })) this.#onServer = this.#copy;
    this.#timer ??= setTimeout(() => {
      this.#timer = null;
      this.#sendMarks();
    }, MARKS_EVERY_MS);
  }
}
