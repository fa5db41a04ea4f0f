// A seat at a table: the socket, and the sheet kept in step with the server.

import { ask, byId, ignoreDoublePresses, setText } from "../dom.js";
import { Game } from "../game.js";
import { Sheet } from "../sheet.js";
import { Socket } from "../socket.js";
import { lasting, thisTab } from "../storage.js";
import { Tools } from "../tools.js";
import { Choices } from "./choices.js";
import { seatTokens } from "./memory.js";
import { addHelp, endPage, notify } from "./page.js";
import { drawClocks, drawPanel, firstAction, standing } from "./panel.js";
import { drawPlayers } from "./players.js";

// A held key makes moves faster than the server allows. Each message has the whole sheet.
const MARKS_EVERY_MS = 70;
const ENDINGS = {
  gone: "This table has gone",
  stopped: "This table has gone",
  replaced: "You are in another window",
  left: "Goodbye",
  refused: "You cannot join this table",
};

const tableId = new URLSearchParams(location.search).get("table") ?? "";
const sheet = new Sheet(byId("sheet"));
let token = thisTab.get(`seat:${tableId}`);
let view = null;
let viewedAt = 0;
let choices = null;
/** What is on the sheet: a round's number, or a blank of some size. */
let onSheet = null;
let marksOnServer = null;
let marksTimer = null;

const socket = new Socket(`ws?table=${encodeURIComponent(tableId)}`, {
  // A new tab gets this browser's seat back only if no other tab is in it.
  onOpen: () => send("hello", { token: token ?? seatTokens.get(tableId), take_over: !!token }),
  onMessage: (message) => receivers[message.type]?.(message),
  onLost(bye) {
    marksOnServer = null;
    if (ENDINGS[bye?.reason]) {
      socket.close();
      thisTab.set("race", null);
      endPage(ENDINGS[bye.reason], bye.message);
    } else {
      notify("The connection is lost. Trying again…", { stays: true });
    }
  },
});

const receivers = {
  welcome(message) {
    token = message.token;
    thisTab.set(`seat:${tableId}`, token);
    notify("");
    byId("link").value = message.link;
    const isPrivate = /^(localhost$|127\.|\[::1\])/.test(new URL(message.link).hostname);
    byId("private").hidden = !isPrivate;
    byId("qr").hidden = isPrivate;
  },

  table(message) {
    const before = view;
    [view, viewedAt] = [message, performance.now()];
    if (view.you.name) seatTokens.set(tableId, token);
    if (hostSettings(before) !== hostSettings(view)) followWithChoices();
    followWithSheet();
    draw();
    if (before?.phase !== view.phase) {
      document.querySelector("dialog")?.close();
      scrollTo(0, 0);
      if (!sheet.locked) sheet.focus({ preventScroll: true });
    }
  },

  progress({ id, matched }) {
    view.players.find((player) => player.id === id).matched = matched;
    drawPlayers(view, removePlayer);
  },

  // Marks that were on their way when the race ended are refused, and that is no news.
  error: ({ about, message }) => about === "marks" || notify(message),
};

function send(type, fields = {}) {
  return socket.send({ type, ...fields });
}

function removePlayer(id) {
  send("remove", { id });
}

function saveKey() {
  return `${tableId} ${view.you.id} ${view.race.round}`;
}

/** The table's settings, as text, if they are this person's to choose. */
function hostSettings(view) {
  return view && standing(view).isHost ? JSON.stringify(view.settings) : null;
}

function followWithChoices() {
  if (!choices || !hostSettings(view)) return;
  choices.value = view.settings;
  choices.possible.then(draw);
}

function followWithSheet() {
  const { race, settings, you } = view;
  const wanted = race ? race.round : `blank ${settings.size}`;
  if (wanted !== onSheet) {
    if (race) sheet.show(new Game(race.clues, savedGame()));
    else sheet.showBlank(settings.size, settings.size);
    byId("credit").textContent = race?.credit ?? "";
    onSheet = wanted;
  }
  if (race?.result) sheet.showAnswer(race.result.solution);
  else if (!standing(view).isRacing) sheet.lock();
  marksOnServer ??= String(you.marks);
  sendMarks();
}

/** This tab's own copy has the undo history, and any marks that had not gone out at a reload. */
function savedGame() {
  const saved = thisTab.get("race");
  marksOnServer = String(view.you.marks);
  return saved?.key === saveKey() ? saved.game : { marks: view.you.marks };
}

/** Also sends whatever was marked while the connection was down. */
function sendMarks() {
  if (sheet.locked || marksOnServer === null) return;
  const { marks, matchedLines, won } = sheet.game;
  standing(view).me.matched = matchedLines;
  if (String(marks) === marksOnServer || (marksTimer && !won)) return;
  if (send("marks", { round: view.race.round, marks })) marksOnServer = String(marks);
  marksTimer ??= setTimeout(() => {
    marksTimer = null;
    sendMarks();
  }, MARKS_EVERY_MS);
}

function draw() {
  byId("desk").hidden = false;
  const focused = document.activeElement;
  drawPanel(view, tableId);
  byId("start").disabled ||= choices?.hasProblem;
  // The keyboard must not be left on a button that has gone.
  if (focused.closest("[hidden]")) (sheet.locked ? firstAction() : sheet)?.focus();
  drawPlayers(view, removePlayer);
  tick();
}

function tick() {
  if (view) drawClocks(view, (performance.now() - viewedAt) / 1000);
}

async function copyLink() {
  byId("link").select();
  // The clipboard API is missing on plain http, which is how a room is served.
  if (navigator.clipboard) await navigator.clipboard.writeText(byId("link").value);
  else document.execCommand("copy");
  setText(byId("copy"), "Copied");
}

sheet.addEventListener("change", () => {
  thisTab.set("race", { key: saveKey(), game: sheet.game });
  sendMarks();
  drawPlayers(view, removePlayer);
});

const plain = "start stand play-again change-settings offer-draw accept-draw decline-draw";
const clicks = {
  ...Object.fromEntries(plain.split(" ").map((type) => [type, () => send(type)])),
  ready: () => send("ready", { ready: true }),
  unready: () => send("ready", { ready: false }),
  resign: async () => (await ask("You will be out of this race.", "Resign")) && send("resign"),
  copy: () => copyLink().catch(() => notify("The link is selected. Copy it from there.")),
  leave: () => send("leave"),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

byId("name").value = lasting.get("name") ?? "";
byId("sit").addEventListener("submit", (event) => {
  event.preventDefault();
  lasting.set("name", byId("name").value);
  send("sit", { name: byId("name").value });
});

ignoreDoublePresses();
new Tools(byId("tools"), sheet);
addHelp(byId("help"));
setInterval(tick, 250);
Choices.create(byId("choices"), (settings) => send("settings", settings)).then(
  (created) => {
    choices = created;
    followWithChoices();
  },
  (error) => notify(error.message),
);
