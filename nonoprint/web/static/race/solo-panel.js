// The panel beside a solo puzzle.

import { byId, setText } from "../dom.js";
import { gettext, ngettext, sentences } from "../language.js";
import { bestTime, isUnaided } from "./best-times.js";
import { pictureName } from "../names.js";
import { clockText } from "./page.js";

export function drawPanel(save, { matchedLines, lineCount }) {
  const [headline, advice] = words(save);
  const best = bestTime(save);
  const used = [
    save.hints && ngettext("{count} hint", "{count} hints", save.hints),
    save.checks && ngettext("{count} check", "{count} checks", save.checks),
    best !== null && gettext("Your best: {time}", { time: clockText(best) }),
  ];
  const texts = {
    headline,
    advice,
    matched: gettext("{done} of {total}", { done: matchedLines, total: lineCount }),
    tally: used.filter(Boolean).join(" · "),
  };
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
  Object.assign(byId("progress"), { max: lineCount, value: matchedLines });
  for (const id of ["reveal", "tools", "aids"]) byId(id).hidden = Boolean(save.ending);
  byId("restart").disabled = !save.started && !save.ending;
  byId("another").classList.toggle("primary", Boolean(save.ending));
}

function words(save) {
  const title = pictureName(save.answer?.title);
  if (save.ending === "solved") {
    const headline = title ? gettext("Solved: {title}", { title }) : gettext("Solved!");
    return [headline, sentences(gettext("Every line matches its clue."), timeWords(save))];
  }
  if (save.ending === "shown") {
    const headline = title ? gettext("The answer: {title}", { title }) : gettext("The answer");
    return [headline, gettext("A cross is a wrong mark, and a pale cell was missed.")];
  }
  const advice = save.started ? "" : gettext("The clock starts at your first mark.");
  return [gettext("On your own"), advice];
}

function timeWords(save) {
  if (!isUnaided(save)) return gettext("A best time takes a first try, with no hints or checks.");
  const isBest = save.seconds === bestTime(save);
  return isBest && gettext("That is your best time at this size and level!");
}
