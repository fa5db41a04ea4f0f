// How puzzles are numbered and packed, as in nonoprint/play/wall/layout.py and docs/wall.md.

import { EMPTY, FILLED, clueOf } from "../game.js";
import { language } from "../language.js";

export const SIDE = 5;
export const SECTION = 25000;
export const SEGMENT = 250;

export const sectionOf = (number) => Math.ceil(number / SECTION);
export const segmentOf = (number) => Math.ceil(number / SEGMENT);
export const figure = new Intl.NumberFormat(language, { numberingSystem: "latn" }).format;

// Plain, in threes with one kind of separator, or in the Indian way.
const WHOLE_NUMBER = /^(\d+|\d{1,3}([,.'’ ])\d{3}(\2\d{3})*|\d\d?(,\d\d)+,\d{3})$/;

/** The number that someone wrote, such as "No. 24,976,511" or "#1 234". Of "1.5" it is NaN. */
export function numberIn(text) {
  const bare = text.normalize("NFKC").trim().replace(/^(#|no\.?)\s*/i, "");
  return WHOLE_NUMBER.test(bare) ? Number(bare.replace(/\D/g, "")) : NaN;
}

/** The first and last number of a section, on a wall of so many puzzles. */
export function sectionRange(section, puzzles) {
  return [(section - 1) * SECTION + 1, Math.min(section * SECTION, puzzles)];
}

export function span(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function symbols(bits, length) {
  return bits.toString(2).padStart(length, "0").replaceAll("1", FILLED).replaceAll("0", EMPTY);
}

/** A grid's 25 bits as a string for each row. */
export const rowsOf = (grid) => symbols(grid, SIDE * SIDE).match(/.{5}/g);

export function gridOf(rows) {
  return [...rows.join("")].reduce((grid, symbol) => 2 * grid + (symbol === FILLED), 0);
}

// The clue code numbers the thirteen clues of a line in dictionary order.
const LINES = span(0, 2 ** SIDE - 1).map((line) => clueOf(symbols(line, SIDE)).join(""));
const CLUES = [...new Set(LINES)].sort().map((digits) => [...digits].map(Number));

/** The puzzle at an index of packed clue codes, five bytes each. */
export function puzzleAt(codes, index) {
  const bytes = [...codes.subarray(index * SIDE, (index + 1) * SIDE)];
  const clues = bytes.flatMap((byte) => [CLUES[byte >> 4], CLUES[byte & 15]]);
  return { rows: clues.slice(0, SIDE), columns: clues.slice(SIDE) };
}
