// The wall's page. The address says where you are: #1234 is a puzzle, #section-7 a section.

import { byId, ignoreDoublePresses, onSubmit, setText } from "../dom.js";
import { gettext, languageSwitch, sentences } from "../language.js";
import { Socket } from "../socket.js";
import { Counts } from "./counts.js";
import { Drafts } from "./drafts.js";
import { settleIn, tokens } from "./identity.js";
import { OpenPuzzle } from "./open-puzzle.js";
import { figure, numberIn, sectionOf, sectionRange, segmentOf, span } from "./numbers.js";
import { Outbox } from "./outbox.js";
import { Scroller } from "./scroller.js";
import { Segments } from "./segments.js";
import { drawTile } from "./tile.js";
import { Trail } from "./trail.js";

let me = { wall: null, colour: null, puzzles: 0 };
let isWelcome = false;
/** The section on the page, or null for the overview. */
let section;

const send = (message) => isWelcome && socket.send(message);
const say = (words) => setText(byId("notice"), words);
// That the server cannot be reached stays up for as long as it is true.
const unsay = () => isWelcome && say("");

const counts = new Counts();
const drafts = new Drafts(() => {
  outbox.update();
  redraw();
});
const outbox = new Outbox(drafts, send);
const trail = new Trail({ positionNow: () => scroller.position, onArrive: route });
const segments = new Segments({ send, onChange: redraw });
const scroller = new Scroller({
  draw: (tile, number) => drawTile(tile, known(number), drafts.get(number)),
  onOpen: pick,
  onView,
  onReflow,
});
const openPuzzle = new OpenPuzzle({
  drafts,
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
}

/** The columns have changed, as when a phone is turned. What was in view stays in view. */
function onReflow(top) {
  scroller.scrollTo(openPuzzle.number ?? top, openPuzzle.number ? 0.5 : 0);
  if (openPuzzle.number) openPuzzle.place(scroller.tile(openPuzzle.number));
}

/** Open a puzzle of this section. Back closes it, however many have been opened since. */
function pick(number) {
  if (openPuzzle.number) trail.replace(`#${number}`);
  else trail.push(`#${number}`, { isOver: true });
  open(number);
}

function open(number) {
  unsay();
  openPuzzle.close();
  scroller.reveal(number);
  openPuzzle.open(number, scroller.tile(number));
  openPuzzle.update(known(number));
  send({ type: "at", number });
}

function close() {
  scroller.focus(openPuzzle.number);
  leave();
  trail.uncover(`#section-${section}`);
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
    if (!picture && !colours.length && !outbox.has(number)) return pick(number);
  }
  random();
}

function random() {
  send({ type: "random" });
}

const exists = (number) => number >= 1 && number <= me.puzzles;

function goTo(number) {
  if (!exists(number)) sayRange();
  else if (number === openPuzzle.number) route();
  else trail.push(`#${number}`, { then: route });
}

function sayRange() {
  say(gettext("This wall's puzzles are numbered 1 to {last}.", { last: figure(me.puzzles) }));
}

/** What the address asks for. A section's number is that of its first puzzle. */
function wantedPlace() {
  const text = new URLSearchParams(`=${location.hash.slice(1)}`).get("");
  const [, isSection, rest] = text.match(/^(section[- ]?)?(.*)$/is);
  const number = isSection ? sectionRange(numberIn(rest), me.puzzles)[0] : numberIn(rest);
  return { number, isPuzzle: !isSection && exists(number), isWrong: text && !exists(number) };
}

function route() {
  if (!me.puzzles) return;
  const [{ number, isPuzzle, isWrong }, wasOpen] = [wantedPlace(), openPuzzle.number];
  const { position } = trail;
  if (isWrong) sayRange();
  else unsay();
  leave();
  show(exists(number) ? sectionOf(number) : sectionOf(me.puzzles) === 1 ? 1 : null);
  if (isPuzzle) {
    scroller.scrollTo(number, 0.5);
    open(number);
  } else {
    scroller.returnTo(position ?? {});
    if (scroller.tile(wasOpen)) scroller.focus(wasOpen);
  }
  trail.remember();
}

/** Someone who came by a puzzle's link has its section to go back to. */
function laySectionUnder() {
  trail.replace(`#section-${section}`);
  trail.push(`#${openPuzzle.number}`, { isOver: true });
}

function show(wanted) {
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
  const [first, last] = range.map(figure);
  const title =
    sections > 1 ? gettext("Section {section}", { section }) : gettext("Solve them all together");
  setText(byId("section-title"), title);
  const extent = gettext("Puzzles {first} to {last}. Pick any one.", { first, last });
  setText(byId("section-range"), extent);
  for (const [id, other] of [["previous-section", section - 1], ["next-section", section + 1]]) {
    Object.assign(byId(id), { href: `#section-${other}`, hidden: other < 1 || other > sections });
  }
  scroller.show(range);
}

function welcome(message) {
  // The server may have come back with another wall, or one of another size.
  const [isFirst, isOtherWall] = [!me.wall, message.wall !== me.wall];
  const isChanged = isOtherWall || message.puzzles !== me.puzzles;
  [me, isWelcome] = [message, true];
  if (isOtherWall) drafts.belongTo(me.wall);
  settleIn(me, drafts);
  document.body.style.setProperty("--own", me.colour);
  say("");
  outbox.connect(me.puzzles);
  if (isChanged) {
    section = undefined;
    segments.forget();
    route();
  } else if (openPuzzle.number) send({ type: "at", number: openPuzzle.number });
  if (isFirst && trail.isFresh && openPuzzle.number) laySectionUnder();
  segments.lookAgain();
}

function result(message) {
  setText(byId("yours"), figure(message.yours));
  openPuzzle.receive(message);
  outbox.receive(message);
}

const handlers = {
  welcome,
  result,
  segment: (message) => segments.receive(message),
  change: (message) => segments.receive(message),
  counts: (message) => counts.receive(message),
  random: ({ number }) => (number ? goTo(number) : openPuzzle.number && close()),
  error({ about, message }) {
    if (about === "solve") outbox.retry();
    say(message);
  },
};

const socket = new Socket("ws", {
  onOpen: () => socket.send({ type: "hello", tokens: tokens() }),
  onMessage: (message) => handlers[message.type]?.(message),
  onLost(bye) {
    // The server's own reason outlasts the failed attempts that follow it.
    const isNews = bye || isWelcome || !byId("notice").textContent;
    isWelcome = false;
    outbox.disconnect();
    redraw([]);
    const reason = bye?.message ?? gettext("The server cannot be reached.");
    if (isNews) say(sentences(reason, gettext("Trying again…")));
  },
});

ignoreDoublePresses();
byId("language").append(languageSwitch());
addEventListener("scroll", () => me.wall && trail.remember(), { passive: true });
byId("random").addEventListener("click", random);
byId("begin").addEventListener("click", random);
onSubmit(byId("go"), (event) => {
  event.preventDefault();
  goTo(numberIn(byId("wanted").value));
});
