// What this browser remembers of solo puzzles.

import { Copies, isNewer } from "../copies.js";
import { lasting } from "../storage.js";

const MOST_ENDED = 100;
/** Version 1 kept one list of [query, save], the latest first. It is read where it lies. */
const OLD_LIST = "solo";

const KEYS = ["size", "difficulty", "theme", "style", "seed", "start"];

const copies = new Copies("solo");

export const isUnfinished = (save) => save.started && !save.ending;

/** What version 3 added. */
const NO_HELP = { hints: 0, checks: 0, isRepeat: false };

export function blankSave(query, puzzle) {
  const play = { game: null, seconds: 0, started: false, ending: null, answer: null };
  return { query, puzzle, ...play, ...NO_HELP };
}

const upgraded = (save) => save && { ...NO_HELP, ...save };

/** A save has what `blankSave` gives, and a `revision`. */
export const soloSaves = {
  get: (query) =>
    upgraded(copies.get(query) ?? oldSaves().find((old) => old.query === query) ?? null),

  /** The one with the latest move first. */
  all: () => [...copies.entries().map(([, save]) => save), ...oldSaves()].map(upgraded),

  /** After a move. An unfinished puzzle is never dropped to make room. */
  save({ oldName, ...save }) {
    const saved = copies.save(save.query, save);
    if (copies.isStored(save.query)) forgetOld(oldName);
    if (!isUnfinished(save)) copies.trim(MOST_ENDED, (other) => !isUnfinished(other));
    return saved;
  },

  /** Add what is no move. Returns the newest copy, which may be another tab's. */
  amend(save, details) {
    const newest = copies.amend(save.query, save, details);
    return newest && !isNewer(save, newest) ? upgraded(newest) : { ...save, ...details };
  },

  forget({ query, oldName }) {
    copies.delete(query);
    forgetOld(oldName);
  },

  isStored: (query) => copies.isStored(query),
  watch: (look) => copies.watch(look),
};

function oldEntries() {
  const stored = lasting.get(OLD_LIST);
  return Array.isArray(stored) ? stored.filter((entry) => entry?.[1]?.puzzle?.clues) : [];
}

/** Each under the address as the server now spells it, unless a later save has that one. */
function oldSaves() {
  const taken = new Set();
  const entries = oldEntries().filter(([, save]) => save.started || save.ending);
  return entries.map(([oldName, save]) => {
    const { theme, difficulty, start, ...rest } = settingsIn(oldName);
    const tidy = queryOf({
      ...rest,
      theme: theme?.trim().toLowerCase(),
      difficulty: difficulty && save.puzzle.difficulty,
      start: Number(start) > 1 && Number(start),
    });
    const query = taken.has(tidy) || copies.get(tidy) ? `${oldName}&_older` : tidy;
    taken.add(query);
    return { ...save, query, oldName };
  });
}

function forgetOld(oldName) {
  const isOther = ([name]) => name !== oldName;
  if (oldName) lasting.set(OLD_LIST, oldEntries().filter(isOther));
}

/** What a query sets, with the keys in lower case. */
export function settingsIn(query) {
  const pairs = [...new URLSearchParams(query)];
  return Object.fromEntries(pairs.map(([key, value]) => [key.toLowerCase(), value]));
}

/** A puzzle's settings as the query of an address, in one order and without what is not set. */
export function queryOf(settings) {
  const keys = KEYS.filter((key) => settings[key]);
  return new URLSearchParams(keys.map((key) => [key, settings[key]])).toString();
}
