// What the solo and race pages have in common.

import { byId, element, requestPatiently, setText } from "../dom.js";
import { gettext, sentences } from "../language.js";

const NOTICE_MS = 6000;
let noticeTimer;

/** A line at the foot of the screen. It goes by itself, unless it `stays`. */
export function notify(text, { stays = false } = {}) {
  clearTimeout(noticeTimer);
  setText(byId("notice"), text);
  if (!stays) noticeTimer = setTimeout(() => setText(byId("notice"), ""), NOTICE_MS);
}

/** Fetch what the page cannot do without, and say so for as long as the server is out of reach. */
export async function load(path) {
  let waited = false;
  const onWait = () => {
    waited = true;
    notify(gettext("The server cannot be reached. Trying again…"), { stays: true });
  };
  return requestPatiently(path, onWait).finally(() => waited && notify(""));
}

export function showDesk() {
  byId("waiting").hidden = true;
  byId("desk").hidden = false;
}

/** Put the reason why nothing more can happen here in place of the page, with any `way` on. */
export function endPage(heading, text, way = null) {
  notify("");
  document.querySelector("dialog")?.close();
  byId("desk").hidden = byId("waiting").hidden = true;
  byId("ending").hidden = false;
  const home = { class: way ? "button" : "button primary", href: "." };
  byId("ending").replaceChildren(
    element("h1", {}, heading),
    element("p", {}, text),
    way ? element("button", { class: "primary", onclick: way.action }, way.label) : "",
    element("a", home, gettext("Go to the front page")),
  );
}

/** `4:07`, or `1:04:07`. */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

export function addHelp(details, ...moreKeys) {
  const ways = [
    gettext("Click or drag to shade. The right button crosses out. The same again rubs out."),
    gettext("Click or tap a number to strike it. It fades by itself when its block is placed."),
    gettext("On a touch screen, one finger marks. Two fingers zoom and move the sheet."),
    sentences(
      gettext("Arrows move, Space shades, X crosses out, and M marks a maybe."),
      gettext("Shift with arrows draws a line."),
      gettext("S switches, + and − zoom, and Ctrl+Z undoes."),
      ...moreKeys,
    ),
  ];
  const lines = ways.map((text) => element("p", { class: "faint" }, text));
  details.append(element("summary", {}, gettext("How to mark")), ...lines);
  details.open = matchMedia("(min-width: 48rem) and (min-height: 44rem)").matches;
}
