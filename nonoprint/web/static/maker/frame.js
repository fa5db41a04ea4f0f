// What every page of the maker has: the header, and what the server has on offer.
// A page's HTML has `<header class="masthead"></header>`, which importing this fills.

import { element, requestPatiently } from "../dom.js";
import { gettext, languageSwitch, pgettext } from "../language.js";

const PAGES = [
  ["./", pgettext("page", "Sheets")],
  ["class", pgettext("page", "Class")],
  ["draw", pgettext("page", "Draw")],
];

const links = PAGES.map(([href, name]) => {
  const isHere = new URL(href, location).pathname === location.pathname;
  return element("a", { href, "aria-current": isHere && "page" }, name);
});
document
  .querySelector(".masthead")
  .replaceChildren(
    element("a", { class: "brand", href: "./" }, "nonoprint"),
    element("nav", { "aria-label": gettext("Pages") }, ...links),
    languageSwitch(),
  );

/** Themes, levels, papers, templates, formats and limits: see web/maker/offer.py. */
export const offer = await (await requestPatiently("api/offer")).json();

export const newSeed = async () => (await requestPatiently("api/seed")).json();
