// One player and one puzzle, which the address names and this browser saves.

import { ask, byId, element, ignoreDoublePresses, request, setText } from "../dom.js";
import { Game } from "../game.js";
import { Sheet } from "../sheet.js";
import { Tools } from "../tools.js";
import { queryOf, soloSaves } from "./memory.js";
import { addHelp, caption, clockText, endPage, notify } from "./page.js";

const sheet = new Sheet(byId("sheet"));
let save;
/** When the clock was last set going. It stands still while the page is out of sight. */
let runningSince = null;

const fetchJson = async (path) => (await request(path)).json();
const seconds = () => save.seconds + (runningSince ? (performance.now() - runningSince) / 1000 : 0);

/** The puzzle in the address, as it was left. A bare address means the last one played. */
async function load() {
  const asked = Object.fromEntries(new URLSearchParams(location.search));
  const saved = location.search ? soloSaves.get(queryOf(asked)) : soloSaves.latest();
  if (saved) return saved;
  const puzzle = await fetchJson(`api/puzzle?${queryOf(asked)}`);
  const query = queryOf({ ...asked, size: puzzle.clues.rows.length, seed: puzzle.seed });
  return soloSaves.get(query) ?? blankSave(query, puzzle);
}

function blankSave(query, puzzle) {
  return { query, puzzle, game: null, seconds: 0, started: false, ending: null, answer: null };
}

function begin(chosen) {
  [save, runningSince] = [chosen, null];
  sheet.show(new Game(save.puzzle.clues, save.game));
  update();
}

/** Bring the clock, the save and the page up to date. */
function update() {
  Object.assign(save, { seconds: seconds(), game: sheet.game.toJSON() });
  runningSince = save.started && !save.ending && !document.hidden ? performance.now() : null;
  soloSaves.set(save.query, save);
  if (save.ending) {
    const picture = save.answer?.solution ?? sheet.game.marks;
    sheet.showAnswer(picture, { strike: save.ending === "shown" });
  }
  drawPanel();
}

function drawPanel() {
  const { matchedLines, lineCount } = sheet.game;
  const title = save.answer?.title;
  const [headline, advice] = {
    solved: [title ? `Solved: ${title}` : "Solved!", "Every line matches its clue."],
    shown: [
      title ? `The answer: ${title}` : "The answer",
      "Red is wrongly shaded; grey was missed.",
    ],
  }[save.ending] ?? ["On your own", save.started ? "" : "The clock starts at your first mark."];
  setText(byId("headline"), headline);
  setText(byId("advice"), advice);
  setText(byId("matched"), `${matchedLines} of ${lineCount}`);
  Object.assign(byId("progress"), { max: lineCount, value: matchedLines });
  byId("reveal").hidden = byId("tools").hidden = Boolean(save.ending);
  byId("restart").disabled = !save.started && !save.ending;
  byId("another").classList.toggle("primary", Boolean(save.ending));
  drawClock();
}

function drawClock() {
  setText(byId("clock"), clockText(seconds()));
}

async function onMove() {
  save.started = true;
  if (sheet.game.won) save.ending = "solved";
  update();
  if (!save.ending) return;
  // Only the title is missing, and the win stands without it.
  const solved = save;
  solved.answer = await fetchJson(`api/answer?${save.query}`).catch(() => null);
  update();
}

async function reveal() {
  if (!(await ask("This ends the puzzle.", "Show the answer"))) return;
  Object.assign(save, { answer: await fetchJson(`api/answer?${save.query}`), ending: "shown" });
  update();
  byId("another").focus({ preventScroll: true });
}

async function restart() {
  if (!save.ending && !(await ask("This rubs out all your marks.", "Start again"))) return;
  begin(blankSave(save.query, save.puzzle));
  sheet.focus();
}

async function download() {
  const href = URL.createObjectURL(await (await request(`api/pdf?${save.query}`)).blob());
  element("a", { href, download: `${save.puzzle.seed}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function open(chosen) {
  history.replaceState(null, "", `solo?${chosen.query}`);
  const { seed, start, ...settings } = Object.fromEntries(new URLSearchParams(chosen.query));
  const details = caption({ ...settings, difficulty: chosen.puzzle.difficulty });
  setText(byId("caption"), `${details} · seed ${seed}${start ? ` no. ${start}` : ""}`);
  setText(byId("credit"), chosen.puzzle.credit ?? "");
  byId("another").href = `solo?${queryOf(settings)}`;
  for (const action of [reveal, restart, download]) {
    byId(action.name).addEventListener("click", () => action().catch((e) => notify(e.message)));
  }
  sheet.addEventListener("change", onMove);
  document.addEventListener("visibilitychange", onVisibility);
  byId("desk").hidden = false;
  begin(chosen);
  setInterval(drawClock, 250);
}

/** Another tab may have gone on with this puzzle meanwhile. */
function onVisibility() {
  const stored = soloSaves.get(save.query);
  if (!document.hidden && stored && JSON.stringify(stored) !== JSON.stringify(save)) begin(stored);
  else update();
}

ignoreDoublePresses();
new Tools(byId("tools"), sheet);
addHelp(byId("help"));
load().then(open, (error) => endPage("The puzzle did not come", error.message));
