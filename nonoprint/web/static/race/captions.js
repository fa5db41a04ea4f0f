// The line that says which puzzle this is.

import { gettext } from "../language.js";
import { LEVELS, STYLES, sizeName, themeName } from "../names.js";
import { settingsIn } from "./memory.js";

/** A picture may not fill the square that was asked for. */
export const sizeOf = ({ rows, columns }) => sizeName(columns.length, rows.length);

/** `15×15 · Hard · Animals · Colour`. `puzzle` is what has been dealt, if anything has. */
export function caption({ size, difficulty, theme, style }, puzzle = null) {
  const parts = [
    puzzle ? sizeOf(puzzle.clues) : sizeName(size),
    LEVELS[puzzle?.difficulty ?? difficulty],
    themeName(theme),
    STYLES[style],
  ];
  return parts.filter(Boolean).join(" · ");
}

/** `15×15 · Hard · seed friday-quiz`. */
export function soloCaption({ query, puzzle }) {
  const { seed, start, ...settings } = settingsIn(query);
  const source = start
    ? gettext("seed {seed} no. {number}", { seed, number: start })
    : gettext("seed {seed}", { seed });
  return `${caption(settings, puzzle)} · ${source}`;
}
