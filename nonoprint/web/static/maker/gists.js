// The server's messages are English. A gist says in the page's language what kind one is.

import { gettext } from "../language.js";

const ANY = null;
const UNCODED = [""]; // Only a warning can have no code.
const COLUMNS = ["name_column", "level_column", "size_column", "large_print_column"];

/** `[codes, fields, gist]`, of which the first that matches is used. */
const GISTS = [
  [["left-out"], ANY, gettext("Part of the list was left out. Check that nobody is missing.")],
  [UNCODED, COLUMNS, gettext("What a column holds had to be guessed. Check the table.")],
  [
    UNCODED,
    ["roster", "sheet", "encoding"],
    gettext("The list may have been misread. Check the table."),
  ],
  [
    UNCODED,
    ["image"],
    gettext("The picture may be hard to recognise. Crop it, or try another style."),
  ],
  [["too-large"], ["image", "roster"], gettext("The file is too large. Choose a smaller one.")],
  [["too-large"], ANY, gettext("That is too large, or too many at once.")],
  [ANY, COLUMNS, gettext("It is not clear which column to read. Choose one.")],
  [
    ANY,
    ["roster", "sheet", "encoding"],
    gettext("The class list cannot be used as it is. Check it, or choose another."),
  ],
  [
    ["unreadable", "not-installed"],
    ["image"],
    gettext("The image cannot be read. Save it as PNG or JPEG."),
  ],
  [["unreadable"], ANY, gettext("The file cannot be read as a puzzle.")],
  [
    ["does-not-fit"],
    ["size"],
    gettext("The picture or the text does not fit this size. Choose another size."),
  ],
  [["does-not-fit"], ["text"], gettext("The text is too long. Shorten it.")],
  [
    ["does-not-fit", "no-room-for-words", "no-coordinates"],
    ANY,
    gettext("Not everything fits on the page. Choose larger paper, or put less on it."),
  ],
  [
    ["ran-out", "none-found"],
    ANY,
    gettext(
      "These choices give too few different puzzles. Ask for fewer, or change the size or the level.",
    ),
  ],
  [
    ["too-easy"],
    ANY,
    gettext("No picture is hard enough for this level. Choose an easier level or a larger size."),
  ],
  [["out-of-range"], ANY, gettext("This number is too small or too large.")],
  [["unclear"], ["size"], gettext("Give a size such as 15 or 20x15.")],
  [
    ["small-cells", "cramped"],
    ANY,
    gettext("The cells are under 5 mm wide, which is cramped for a pencil."),
  ],
  [
    ["spread"],
    ANY,
    gettext("The puzzle is too large for one page, so it is printed on several to be joined."),
  ],
  [["plain-icons", "murals"], ANY, gettext("Another style may give a better puzzle.")],
  [["busy"], ANY, gettext("The server is busy. Try again in a moment.")],
  [["too-slow"], ANY, gettext("That took too long. Try again with less.")],
];

export function gistOf({ code = "", field }, isError) {
  const has = (values, value) => values === ANY || values.includes(value);
  const [, , gist] = GISTS.find(([codes, fields]) => has(codes, code) && has(fields, field)) ?? [];
  if (gist) return gist;
  return isError
    ? gettext("That did not work. Try another choice.")
    : gettext("This works, but check the result before you use it.");
}
