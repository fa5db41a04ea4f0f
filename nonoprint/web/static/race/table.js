// A tab at a table: its socket, and what its controls send.

import { ask, byId, ignoreDoublePresses } from "../dom.js";
import { gettext, languageSwitch } from "../language.js";
import { Sheet } from "../sheet.js";
import { Socket } from "../socket.js";
import { lasting } from "../storage.js";
import { Tools } from "../tools.js";
import { Choices } from "./choices.js";
import { copyLink, drawInvitation } from "./invitation.js";
import { settingsIn } from "./memory.js";
import { addHelp, endPage, notify, showDesk } from "./page.js";
import { drawClocks, drawPanel, firstAction } from "./panel.js";
import { drawPlayers } from "./players.js";
import { RaceSheet } from "./race-sheet.js";
import { Seat } from "./seat.js";
import { standing } from "./standing.js";

const ELSEWHERE = gettext("Your seat is open in another window.");
const reloadTo = (label) => ({ label, action: () => location.reload() });
/** By the reason for a `bye`: the heading, and any way back. */
const ENDINGS = {
  gone: [gettext("This table has gone")],
  stopped: [gettext("This table has gone")],
  replaced: [gettext("You are in another window"), reloadTo(gettext("Play here"))],
  left: [gettext("Goodbye")],
  refused: [gettext("You cannot join this table"), reloadTo(gettext("Try again"))],
};

const tableId = settingsIn(location.search).table ?? "";
const seat = new Seat(tableId, () => end("replaced", ELSEWHERE));
await seat.find();

const sheet = new Sheet(byId("sheet"));
const raceSheet = new RaceSheet(sheet, tableId, (message) => socket.send(message));
let view = null;
let viewedAt = 0;
let choices = null;
/** Choices that may not have arrived, as JSON, each with the moment that it was made for. */
const unsent = new Map();

const socket = new Socket(`ws?table=${encodeURIComponent(tableId)}`, {
  onOpen: () => socket.send({ type: "hello", token: seat.token }),
  onMessage: (message) => receivers[message.type]?.(message),
  onLost(bye) {
    raceSheet.connectionLost();
    if (ENDINGS[bye?.reason]) end(bye.reason, bye.message);
    else sayOffline();
  },
});

const receivers = {
  welcome(message) {
    seat.hold(message.token);
    drawInvitation(message, tableId);
    notify("");
  },

  table(message) {
    const before = view;
    [view, viewedAt] = [message, performance.now()];
    if (view.you.name) seat.keep();
    if (hostSettings(before) !== hostSettings(view)) followWithChoices();
    raceSheet.follow(view);
    draw();
    sendUnsent();
    if (before?.phase !== view.phase) {
      document.querySelector("dialog")?.close();
      scrollTo(0, 0);
      if (!sheet.locked) sheet.focus({ preventScroll: true });
    }
  },

  progress({ id, matched }) {
    view.players.find((player) => player.id === id).matched = matched;
    drawPlayers(view, act);
  },

  // Marks that were on their way when the race ended are refused, and that is no news.
  error: ({ about, message }) => about === "marks" || notify(message),
};

const moment = () => `${view.phase} ${view.race?.round}`;

/** Send a choice, now or when the connection is back. */
async function act(type, fields = {}) {
  const [message, madeFor] = [{ type, ...fields }, moment()];
  if ((socket.send(message) && (await socket.confirmed())) || !view) return;
  unsent.delete(JSON.stringify(message)); // So that the latest is sent last.
  unsent.set(JSON.stringify(message), madeFor);
  sayOffline();
}

function sendUnsent() {
  for (const [text, madeFor] of [...unsent]) {
    unsent.delete(text);
    const { type, ...fields } = JSON.parse(text);
    if (madeFor === moment()) act(type, fields);
    else notify(gettext("The table moved on while you were offline."));
  }
}

function sayOffline() {
  const text = unsent.size
    ? gettext("The connection is lost. What you chose will be sent when it is back.")
    : gettext("The connection is lost. Trying again…");
  notify(text, { stays: true });
}

function disconnect() {
  view = null;
  socket.close();
  seat.release();
}

function end(reason, text) {
  const [heading, way] = ENDINGS[reason];
  disconnect();
  const moveHere = { label: gettext("Play here"), action: () => seat.moveHere() };
  if (reason === "refused" && seat.isElsewhere) endPage(ENDINGS.replaced[0], ELSEWHERE, moveHere);
  else endPage(heading, text, way);
}

/** The table's settings, as text, if they are this person's to choose. */
function hostSettings(view) {
  const isHost = view && standing(view).isHost;
  return isHost ? JSON.stringify([view.settings, view.everyone_finishes]) : null;
}

function followWithChoices() {
  if (!hostSettings(view)) return;
  byId("finish").value = view.everyone_finishes ? "everyone" : "first";
  if (!choices) return;
  choices.value = view.settings;
  choices.possible.then(draw);
}

function draw() {
  if (!view) return;
  showDesk();
  const focused = document.activeElement;
  drawPanel(view);
  byId("elsewhere").hidden = !seat.isElsewhere;
  byId("start").disabled ||= choices?.hasProblem;
  // The keyboard must not be left on a button that has gone.
  if (focused.closest("[hidden]")) (sheet.locked ? firstAction() : sheet)?.focus();
  drawPlayers(view, act);
  tick();
}

function tick() {
  if (view) drawClocks(view, (performance.now() - viewedAt) / 1000);
}

const isRacing = () => view !== null && standing(view).isRacing;

async function askBeforeLeaving(event) {
  if (!isRacing()) return;
  event.preventDefault();
  const question = gettext("The race goes on without you. Your seat is kept for a minute.");
  if (!(await ask(question, gettext("Leave")))) return;
  disconnect();
  location.href = byId("home").href;
}

const plain = "start stand leave play-again change-settings offer-draw accept-draw decline-draw";
const clicks = {
  ...Object.fromEntries(plain.split(" ").map((type) => [type, () => act(type)])),
  ready: () => act("ready", { ready: true }),
  unready: () => act("ready", { ready: false }),
  lock: () => act("lock", { locked: true }),
  unlock: () => act("lock", { locked: false }),
  async resign() {
    const question = gettext("You will be out of this race.");
    if (await ask(question, gettext("Resign"))) act("resign");
  },
  async "end-race"() {
    const question = gettext("This stops the race for everyone.");
    if (await ask(question, gettext("End the race"), gettext("Race on"))) act("end-race");
  },
  "move-here": () => seat.moveHere(),
  copy: copyLink,
  home: askBeforeLeaving,
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

sheet.addEventListener("change", () => drawPlayers(view, act));
byId("finish").addEventListener("change", ({ target }) => {
  act("finish", { everyone_finishes: target.value === "everyone" });
});
byId("name").value = lasting.get("name") ?? "";
byId("sit").addEventListener("submit", (event) => {
  event.preventDefault();
  lasting.set("name", byId("name").value);
  act("sit", { name: byId("name").value });
});

addEventListener("beforeunload", (event) => isRacing() && event.preventDefault());
// A page that the browser keeps for Back holds no seat, and starts afresh when it is shown.
addEventListener("pagehide", disconnect);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

ignoreDoublePresses();
new Tools(byId("tools"), sheet);
addHelp(byId("help"));
byId("language").append(languageSwitch());
setInterval(tick, 250);
Choices.create(byId("choices"), (settings) => act("settings", settings)).then(
  (created) => {
    choices = created;
    followWithChoices();
  },
  (error) => notify(error.message),
);
