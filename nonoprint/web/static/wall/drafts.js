// A player's marks on unsolved puzzles. They stay in this browser until a grid is finished.

import { lasting } from "../storage.js";

const KEY = "wall-drafts";
const MOST = 200;

function stored() {
  const isDraft = (entry) => /^([#x.]{5},){4}[#x.]{5}$/.test(entry?.[1]) && Array.isArray(entry[1]);
  const entries = lasting.get(KEY);
  return new Map(Array.isArray(entries) ? entries.filter(isDraft) : []);
}

let marksByNumber = stored();
addEventListener("storage", () => (marksByNumber = stored()));

export const drafts = {
  get: (number) => marksByNumber.get(number),

  /** Keep these rows, or with none forget the puzzle. */
  set(number, marks) {
    if (!marksByNumber.delete(number) && !marks) return;
    if (marks) marksByNumber.set(number, marks);
    lasting.set(KEY, [...marksByNumber].slice(-MOST));
  },
};
