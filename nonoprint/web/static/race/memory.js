// What this browser remembers of puzzles and tables.

import { recent } from "../storage.js";

/** By the address's query: {query, puzzle, game, seconds, started, ending, answer}. */
export const soloSaves = recent("solo", 20);

/** By table: the token of this browser's seat. */
export const seatTokens = recent("seats", 20);

/** A puzzle's settings as the query of an address, in one order and without what is not set. */
export function queryOf(settings) {
  const keys = ["size", "difficulty", "theme", "seed", "start"].filter((key) => settings[key]);
  return new URLSearchParams(keys.map((key) => [key, settings[key]])).toString();
}
