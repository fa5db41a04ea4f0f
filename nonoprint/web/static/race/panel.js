// The panel beside a race: what is going on, and what this person can do about it.

import { byId, setText } from "../dom.js";
import { caption, clockText } from "./page.js";

const CROWD = 8;

/** This person's part at the table. */
export function standing({ players, you, host, phase }) {
  const me = players.find((player) => player.id === you.id);
  return { me, isHost: host === you.id, isRacing: phase === "racing" && me?.resigned === false };
}

export function drawPanel(view, tableId) {
  const { phase, race, players, seats, you } = view;
  const { me, isHost, isRacing } = standing(view);
  const [inLobby, isOver] = [phase === "lobby", phase === "finished"];
  const agreed = race?.draw_agreed_by ?? [];
  const shown = {
    sit: inLobby && !me && players.length < seats && (isHost || !you.removed),
    ready: inLobby && me && !isHost && !me.ready,
    unready: inLobby && me && !isHost && me.ready,
    start: inLobby && isHost,
    stand: inLobby && me,
    leave: isOver && me,
    choices: inLobby && isHost,
    invitation: inLobby,
    "play-again": isOver && isHost,
    "change-settings": isOver && isHost,
    "offer-draw": isRacing && agreed.length === 0,
    resign: isRacing,
    tools: isRacing,
    help: me && !isOver && players.length <= CROWD,
    draw: isRacing && agreed.length > 0,
    "accept-draw": !agreed.includes(you.id),
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  byId("actions").hidden = !firstAction();
  byId("start").disabled = byId("play-again").disabled = !view.can_start;

  const [headline, advice] = words(view);
  const difficulty = race?.difficulty ?? view.settings.difficulty;
  const texts = {
    headline,
    advice,
    problem: view.problem ?? "",
    caption: caption({ ...view.settings, difficulty }),
    watchers: view.watchers > (me ? 0 : 1) ? `${view.watchers} watching` : "",
    "draw-text": agreed.length ? drawWords(view) : "",
    "decline-draw": agreed.includes(you.id) ? "Take it back" : "Decline",
  };
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
  byId("desk").dataset.phase = phase;
  byId("desk").classList.toggle("crowded", players.length > CROWD);
  if (inLobby && !byId("qr").src) byId("qr").src = `api/qr?table=${tableId}`;
}

/** `since` is the seconds that have passed since the view came. */
export function drawClocks({ race }, since) {
  setText(byId("clock"), race ? clockText(race.seconds + (race.result ? 0 : since)) : "");
  for (const node of document.querySelectorAll("[data-seconds]")) {
    setText(node, `Away, ${Math.max(0, Math.ceil(node.dataset.seconds - since))} s`);
  }
}

export const firstAction = () => byId("actions").querySelector("button:not([hidden])");
const nameOf = (view, id) => view.players.find((player) => player.id === id)?.name;
// Isolated, so that a right-to-left name does not reorder the sentence around it.
const isolated = (name) => `\u2068${name}\u2069`;

function words(view) {
  if (view.phase === "lobby") return lobbyWords(view);
  if (view.phase === "dealing") return ["Dealing…", "The clues reach everyone at once."];
  return view.race.result ? resultWords(view) : racingWords(view);
}

function lobbyWords(view) {
  const { me, isHost } = standing(view);
  if (isHost) {
    const waiting = view.players.filter((player) => !player.ready && player !== me).length;
    if (view.can_start) return ["Your table", `${view.players.length} seated. Everyone is ready.`];
    if (view.players.length < 2) return ["Your table", "Send the link, or show the code."];
    return ["Your table", `${view.players.length} seated. Waiting for ${waiting} to press Ready.`];
  }
  if (me?.ready) return ["You are ready", "The clues appear when the host starts the race."];
  if (me) return ["You have a seat", "Press Ready when you are."];
  if (view.you.removed) return ["You are watching", "The host has removed you from the table."];
  if (view.players.length >= view.seats) return ["You are watching", "Every seat is taken."];
  return ["Take a seat", "Everyone gets the same puzzle. The first to solve it wins."];
}

function racingWords(view) {
  const { me, isRacing } = standing(view);
  const declinedBy = view.race.draw_declined_by;
  const decliner = declinedBy !== view.you.id && nameOf(view, declinedBy);
  if (isRacing) {
    return [
      "Race!",
      decliner ? `${isolated(decliner)} said no to the draw.` : "First to solve it wins.",
    ];
  }
  return [me ? "You are out" : "You are watching", "The bars show how many lines match."];
}

function resultWords(view) {
  const { ending, winner, title } = view.race.result;
  const how = {
    solved: `Solved in ${clockText(view.race.seconds)}.`,
    "last-left": "Everyone else resigned.",
    draw: "All who were racing agreed.",
  }[ending];
  const hostNext = view.can_start ? "" : "To let others sit down, change the settings.";
  const next = standing(view).isHost ? hostNext : "The host chooses what comes next.";
  const won = winner?.id === view.you.id ? "You win!" : `${isolated(winner?.name)} wins`;
  return [
    winner ? won : "A draw",
    [how, title && `The picture: ${title}.`, next].filter(Boolean).join(" "),
  ];
}

function drawWords(view) {
  const [first, ...others] = view.race.draw_agreed_by;
  const racing = view.players.filter((player) => !player.resigned).length;
  const offer = first === view.you.id ? "You offer" : `${isolated(nameOf(view, first))} offers`;
  return `${offer} a draw.${racing > 2 ? ` ${others.length + 1} of ${racing} agree.` : ""}`;
}
