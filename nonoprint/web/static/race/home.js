// The front page: choose a puzzle, then solve it alone or open a table.

import { byId, request, setText } from "../dom.js";
import { Game } from "../game.js";
import { Sheet } from "../sheet.js";
import { lasting, thisTab } from "../storage.js";
import { Choices } from "./choices.js";
import { queryOf, seatTokens, soloSaves } from "./memory.js";
import { clockText, notify } from "./page.js";

const HEART = { rows: [[1, 1], [5], [5], [3], [1]], columns: [[2], [4], [4], [4], [2]] };

function showLesson() {
  const sheet = new Sheet(byId("lesson"), { label: "A puzzle to try", zoom: false });
  sheet.show(new Game(HEART));
  sheet.addEventListener("change", () => {
    if (!sheet.game.won) return;
    sheet.showAnswer(sheet.game.marks);
    setText(byId("lesson-note"), "A heart. That is all there is to it.");
  });
}

function offerToResume() {
  const save = soloSaves.latest();
  const link = byId("resume");
  link.hidden = !save?.started || Boolean(save.ending);
  if (link.hidden) return;
  const size = save.puzzle.clues.rows.length;
  link.href = `solo?${save.query}`;
  setText(link, `Go on with your ${size}×${size}, at ${clockText(save.seconds)}`);
}

async function openTable(settings) {
  const name = byId("name").value;
  const body = JSON.stringify({ name, ...settings });
  const { table, token } = await (await request("api/tables", { method: "POST", body })).json();
  lasting.set("name", name);
  thisTab.set(`seat:${table}`, token);
  seatTokens.set(table, token);
  location.href = `race?table=${table}`;
}

function onSubmit(id, action) {
  byId(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const choices = await choosing;
      if (await choices.possible) await action(choices.value);
      else byId("choices").querySelector("select").focus();
    } catch (error) {
      complain(error);
    }
  });
}

const complain = (error) => notify(error.message);

if (new URLSearchParams(location.search).has("seed")) location.replace(`solo${location.search}`);

const choosing = Choices.create(byId("choices"), (settings) => lasting.set("settings", settings));
choosing.then((choices) => {
  choices.value = lasting.get("settings") ?? { size: 10 };
  setText(byId("race-heading"), `In a race for up to ${choices.offer.seats}`);
}, complain);

onSubmit("race", openTable);
onSubmit("solo", (settings) => {
  location.href = `solo?${queryOf({ ...settings, seed: byId("seed").value.trim() })}`;
});
byId("name").value ||= lasting.get("name") ?? "";
addEventListener("pageshow", offerToResume);
showLesson();
