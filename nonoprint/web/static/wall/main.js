// The wall's page. The address says where you are: #1234 is a puzzle, #section-7 a section.

import { byId, setText } from "../dom.js";
import { Socket } from "../socket.js";
import { lasting } from "../storage.js";
import { Counts } from "./counts.js";
import { drafts } from "./drafts.js";
import { OpenPuzzle } from "./open-puzzle.js";
import { figure, sectionOf, sectionRange, segmentOf, span } from "./numbers.js";
import { Outbox } from "./outbox.js";
import { Scroller } from "./scroller.js";
import { Segments } from "./segments.js";
import { drawTile } from "./tile.js";

const TOKEN = "wall-token";
const REMEMBER_MS = 400;

let me = { token: lasting.get(TOKEN), colour: null, puzzles: 0 };
let isWelcome = false;
/** The section on the page, or null for the overview. */
let section;
let rememberTimer;

const send = (message) => isWelcome && socket.send(message);
const say = (words) => setText(byId("notice"), words);
// That the server cannot be reached stays up for as long as it is true.
const unsay = () => isWelcome && say("");

const counts = new Counts();
const outbox = new Outbox(send);
const segments = new Segments({ send, onChange: redraw });
const scroller = new Scroller({
  draw: (tile, number) => drawTile(tile, known(number), drafts.get(number)),
  onOpen: open,
  onView,
  onReflow,
});
const openPuzzle = new OpenPuzzle({
  outbox,
  onMark: (number) => scroller.redraw([number]),
  onClose: close,
  onNext: next,
});

/** A puzzle as it stands, with the colours of other players only. */
function known(number) {
  const state = segments.get(number);
  return state && { ...state, colours: state.colours.filter((colour) => colour !== me.colour) };
}

function redraw(numbers) {
  scroller.redraw(numbers);
  if (openPuzzle.number) openPuzzle.update(known(openPuzzle.number));
}

function onView(first, last) {
  segments.look(span(segmentOf(first), segmentOf(last)));
  if (openPuzzle.number && !scroller.tile(openPuzzle.number)) close();
  // So that Back and reloading come to the same place.
  clearTimeout(rememberTimer);
  rememberTimer = setTimeout(() => history.replaceState({ top: scroller.top }, ""), REMEMBER_MS);
}

/** The columns have changed, as when a phone is turned. What was in view stays in view. */
function onReflow(top) {
  scroller.scrollTo(openPuzzle.number ?? top, openPuzzle.number ? 0.5 : 0);
  if (openPuzzle.number) openPuzzle.place(scroller.tile(openPuzzle.number));
}

function open(number) {
  unsay();
  openPuzzle.close();
  scroller.reveal(number);
  openPuzzle.open(number, scroller.tile(number));
  openPuzzle.update(known(number));
  history.replaceState(null, "", `#${number}`);
  send({ type: "at", number });
}

function close() {
  scroller.focus(openPuzzle.number);
  leave();
  history.replaceState({ top: scroller.top }, "", `#section-${section}`);
}

function leave() {
  if (openPuzzle.number) send({ type: "at", number: null });
  openPuzzle.close();
}

/** The next puzzle nearby that nobody is at, or else any that is unsolved. */
function next() {
  const [, last] = sectionRange(section, me.puzzles);
  for (let number = openPuzzle.number + 1; number <= last && known(number); number++) {
    const { picture, colours } = known(number);
    if (!picture && !colours.length && !outbox.has(number)) return open(number);
  }
  random();
}

function random() {
  send({ type: "random" });
}

function goTo(number) {
  if (!(number >= 1 && number <= me.puzzles)) return sayRange();
  if (location.hash !== `#${number}`) history.pushState(null, "", `#${number}`);
  route();
}

function sayRange() {
  say(`This wall's puzzles are numbered 1 to ${figure(me.puzzles)}.`);
}

function route() {
  if (!me.puzzles) return;
  const [, isSection, digits] = location.hash.match(/^#(section-)?(\d+)$/) ?? [];
  const number = isSection ? sectionRange(Number(digits), me.puzzles)[0] : Number(digits);
  const exists = number >= 1 && number <= me.puzzles;
  const top = history.state?.top;
  if (digits && !exists) sayRange();
  else unsay();
  leave();
  show(exists ? sectionOf(number) : sectionOf(me.puzzles) === 1 ? 1 : null);
  if (exists && !isSection) {
    scroller.scrollTo(number, 0.5);
    open(number);
  } else if (sectionOf(top) === section && top > scroller.top) scroller.scrollTo(top, 0);
}

function show(wanted) {
  clearTimeout(rememberTimer);
  if (wanted === section) return;
  section = wanted;
  byId("overview").hidden = section !== null;
  byId("section").hidden = section === null;
  counts.show(section, me.puzzles);
  if (section === null) {
    scroller.show();
    return segments.look([], true);
  }
  const [range, sections] = [sectionRange(section, me.puzzles), sectionOf(me.puzzles)];
  setText(byId("section-title"), sections > 1 ? `Section ${section}` : "Solve them all together");
  setText(byId("section-range"), `Puzzles ${range.map(figure).join(" to ")}. Pick any one.`);
  for (const [id, other] of [["previous-section", section - 1], ["next-section", section + 1]]) {
    Object.assign(byId(id), { href: `#section-${other}`, hidden: other < 1 || other > sections });
  }
  scroller.show(range);
}

function welcome(message) {
  // The server may have come back with a wall of another size.
  const isNewWall = message.puzzles !== me.puzzles;
  [me, isWelcome] = [message, true];
  lasting.set(TOKEN, me.token);
  document.body.style.setProperty("--own", me.colour);
  say("");
  if (isNewWall) {
    section = undefined;
    route();
  } else if (openPuzzle.number) send({ type: "at", number: openPuzzle.number });
  segments.lookAgain();
  outbox.sendNext();
}

function result(message) {
  if (message.outcome === "stored" || message.outcome === "taken") drafts.set(message.number, null);
  setText(byId("yours"), figure(message.yours));
  outbox.receive(message);
  openPuzzle.receive(message);
}

const handlers = {
  welcome,
  result,
  segment: (message) => segments.receive(message),
  change: (message) => segments.receive(message),
  counts: (message) => counts.receive(message),
  random: ({ number }) => (number ? goTo(number) : openPuzzle.number && close()),
  error({ about, message }) {
    if (about === "solve") outbox.giveUp();
    say(message);
  },
};

const socket = new Socket("ws", {
  onOpen: () => socket.send({ type: "hello", token: me.token ?? lasting.get(TOKEN) }),
  onMessage: (message) => handlers[message.type]?.(message),
  onLost(bye) {
    // The server's own reason outlasts the failed attempts that follow it.
    const isNews = bye || isWelcome || !byId("notice").textContent;
    isWelcome = false;
    if (isNews) say(`${bye?.message ?? "The server cannot be reached."} Trying again…`);
  },
});

history.scrollRestoration = "manual";
// Not "hashchange", which may come after the scroll that a link causes has rewritten the address.
addEventListener("popstate", route);
byId("random").addEventListener("click", random);
byId("begin").addEventListener("click", random);
byId("go").addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(Number(byId("wanted").value.replace(/[\s,.'#]/g, "")));
});
