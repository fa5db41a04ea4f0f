// What the panel says of a table: a headline, and a sentence or two below it.

import { clockText } from "./page.js";
import { isSolving, standing } from "./standing.js";

const REMOVED = "The host has removed you from the table.";

const nameOf = (view, id) => view.players.find((player) => player.id === id)?.name;
// Isolated, so that a right-to-left name does not reorder the sentence around it.
const isolated = (name) => `\u2068${name}\u2069`;

export function words(view) {
  const { phase, race, you } = view;
  if (you.removed && !standing(view).isHost) return ["You are watching", REMOVED];
  if (phase === "lobby") return lobbyWords(view);
  if (phase === "dealing") return ["Dealing…", "The clues reach everyone at once."];
  return race.result ? resultWords(view) : racingWords(view);
}

function aim(view) {
  return view.everyone_finishes ? "Everyone who solves it gets a place." : "First to solve it wins.";
}

function lobbyWords(view) {
  const { me, isHost } = standing(view);
  if (isHost) return ["Your table", hostAdvice(view, me)];
  if (me?.ready) return ["You are ready", "The clues appear when the host starts the race."];
  if (me) return ["You have a seat", "Press Ready when you are."];
  if (view.players.length >= view.seats) return ["You are watching", "Every seat is taken."];
  return ["Take a seat", `Everyone gets the same puzzle. ${aim(view)}`];
}

function hostAdvice({ players, can_start: canStart }, me) {
  const waiting = players.filter((player) => !player.ready && player !== me).length;
  if (canStart) return `${players.length} seated. Everyone is ready.`;
  if (players.length < 2) return "Send the link, or show the code.";
  if (!waiting) return "A race needs two players who are connected.";
  return `${players.length} seated. Waiting for ${waiting} to press Ready.`;
}

function racingWords(view) {
  const { me, isRacing } = standing(view);
  const declinedBy = view.race.draw_declined_by;
  const decliner = declinedBy !== view.you.id && nameOf(view, declinedBy);
  if (isRacing) return ["Race!", decliner ? `${isolated(decliner)} said no to the draw.` : aim(view)];
  if (me?.place) return ["Solved!", `${placeWords(me)} The others are still solving.`];
  if (me) return ["You are out", whyOut(me)];
  return ["You are watching", "The bars show how many lines match."];
}

function whyOut({ out }) {
  return {
    resigned: "You resigned.",
    left: "You left the table.",
    away: "Your connection was lost for more than a minute.",
  }[out];
}

const placeWords = ({ place, seconds }) => `You took place ${place}, in ${clockText(seconds)}.`;

function resultWords(view) {
  const { ending, winner, title } = view.race.result;
  const { me, isHost } = standing(view);
  const seconds = view.players.find((player) => player.place === 1)?.seconds ?? view.race.seconds;
  const [withoutWinner, how] = {
    solved: [null, `Solved in ${clockText(seconds)}.`],
    "last-left": [null, "Everyone else is out."],
    draw: ["A draw", "All who were racing agreed."],
    ended: ["The race is over", "The host ended it."],
    abandoned: ["Nobody wins", "Every racer resigned or lost the connection."],
  }[ending];
  const won = winner?.id === view.you.id ? "You win!" : `${isolated(winner?.name)} wins`;
  const sentences = [
    how,
    me?.place > 1 && placeWords(me),
    me && whyOut(me),
    title && `The picture: ${title}.`,
    !isHost && "The host chooses what comes next.",
    isHost && !view.can_start && "Too few are here to play again. Change the settings to let others sit.",
  ];
  return [winner ? won : withoutWinner, sentences.filter(Boolean).join(" ")];
}

export function drawWords(view) {
  const agreed = view.race.draw_agreed_by;
  const racing = view.players.filter(isSolving).length;
  const offer =
    agreed[0] === view.you.id
      ? "You offer a draw."
      : `${isolated(nameOf(view, agreed[0]))} offers a draw.`;
  return racing > 2 ? `${offer} ${agreed.length} of ${racing} agree.` : offer;
}
