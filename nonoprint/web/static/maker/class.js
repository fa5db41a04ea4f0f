// The Class page: `nonoprint class` and `nonoprint teach`, by eye.

import { byId, element, setText } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { Choices } from "./choices.js";
import { ListSource } from "./class-source.js";
import { PupilTable } from "./class-table.js";
import { showWall, wall } from "./class-wall.js";
import { bindControls, chips, entry, list, more, pair, tick } from "./controls.js";
import * as fields from "./fields.js";
import { newSeed } from "./frame.js";
import { JobError, runJob, save } from "./jobs.js";
import { Messages } from "./messages.js";
import { ResultPane } from "./result.js";
import { ImagePart } from "./sheets-image.js";
import { PicturesPart } from "./sheets-pictures.js";
import { WordsPart } from "./sheets-words.js";

const choices = new Choices({
  inAddress: {
    makes: String,
    shows: String,
    theme: String,
    picture: Array,
    look: String,
    size: String,
    difficulty: String,
    level: Number,
    inks: Number,
    same: Boolean,
    show_levels: Boolean,
    duplex: Boolean,
    ...fields.LAYOUT,
    seed: String,
  },
  survive: ["pupils", "only", "text", "title"], // All may hold names, so none is in the address.
  defaults: ({ makes = "pack", shows = "pictures", picture, look }) => {
    const isDealt = shows === "pattern" || (shows === "pictures" && !picture);
    return {
      ...fields.layoutDefaults(),
      makes,
      shows,
      theme: "animals",
      look: makes === "mosaic" ? "colour" : "icon",
      size: makes === "pack" && isDealt && look !== "woodcut" ? "15" : "auto",
      level: 1,
    };
  },
});

const ABOUT = {
  pack: gettext("A named puzzle for each pupil, and one key."),
  mosaic: gettext("Each pupil solves a tile, and the tiles make one picture for the wall."),
  lesson: gettext("Sheets that teach the puzzle step by step. Everyone has the same exercises."),
};

/** What the answers can show, as on the Sheets page. */
const parts = {
  pictures: new PicturesPart(choices),
  words: new WordsPart(),
  image: new ImagePart(choices),
  pattern: {
    node: element("p", { class: "faint" }, gettext("No picture to guess from: logic alone.")),
    options: () => ({}),
  },
};

const makes = chips("makes", gettext("What to make"), [
  ["pack", pgettext("class makes", "Pack")],
  ["mosaic", pgettext("class makes", "Mosaic")],
  ["lesson", pgettext("class makes", "Lesson")],
]);
makes.classList.add("tabs");
const about = element("p", { class: "faint" });
const shows = chips("shows", gettext("The answers show"), [
  ["pictures", pgettext("answers show", "Pictures")],
  ["words", pgettext("answers show", "Words")],
  ["image", pgettext("answers show", "My image")],
  ["pattern", pgettext("answers show", "Patterns")],
]);
const lessons = [
  gettext("1. The first lesson"),
  gettext("2. A cross cuts the row"),
  gettext("3. No room here"),
  gettext("4. Hold on to a square"),
  gettext("5. Too far to reach"),
  gettext("6. Try every way"),
].map((name, at) => [at + 1, name]);
const level = list("level", gettext("Which lesson"), lessons, { isNumber: true });
const look = fields.lookField();
const size = fields.sizeField();
const difficulty = fields.levelField();
setText(difficulty.querySelector("legend"), gettext("Level, for pupils who have none in the table"));
const same = tick("same", gettext("The same puzzle for everyone at a level"));
const showLevels = tick("show_levels", gettext("Print the level on each sheet"));
const perPage = fields.perPageField();
const inks = entry("inks", gettext("Most colours"), { type: "number", min: 2, max: 8 });
const [example, hints, coordinates, greyscale] = fields.helpFields();
const only = list("only", gettext("Whose sheet"), [["", gettext("The whole class")]]);
const again = more(
  gettext("One pupil’s sheet again"),
  element(
    "p",
    { class: "faint" },
    gettext(
      "With the same list, choices and seed, it is the same sheet. The seed is at the foot of the others.",
    ),
  ),
  only,
  fields.seedField(),
);

const table = new PupilTable(choices);
byId("pupils").append(new ListSource(choices, () => table.focus()).node, table.node);
byId("making").append(
  makes,
  about,
  wall,
  shows,
  ...Object.values(parts).map((part) => part.node),
  level,
  look,
  size,
  difficulty,
  same,
  pair(perPage, fields.paperField()),
  more(
    gettext("More choices"),
    fields.titleField(),
    pair(fields.templateField(), fields.languageField()),
    pair(fields.answersField(["previous"]), fields.orientationField()),
    element(
      "div",
      {},
      tick("duplex", gettext("Blank backs, for a two-sided printer")),
      showLevels,
      example,
      hints,
      coordinates,
      greyscale,
    ),
    inks,
  ),
  again,
);

const form = byId("choices");
const messages = new Messages(form, (changes) => choices.set(fields.asChoices(changes)));
const result = new ResultPane(byId("result"), messages, showAnswer);
const button = (label, onclick) => element("button", { type: "button", onclick }, label);
result.actions.append(button(gettext("Shuffle"), async () => choices.set({ seed: await newSeed() })));
table.actions.append(button(gettext("Save the list"), saveList));
const listForCommand = element(
  "div",
  { class: "between" },
  element("span", { class: "faint" }, gettext("It reads the table from this file.")),
  button(gettext("Save {name}", { name: "class-list.csv" }), saveList),
);
byId("result").querySelector(".command > div").after(listForCommand);

async function saveList() {
  try {
    (await runJob("roster-file", { roster: choices.values.pupils })).files.forEach(save);
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    messages.show(error.told);
    messages.focus();
  }
}

function showAnswer(answer) {
  const { tiles = [], names } = answer?.result ?? {};
  parts[choices.values.shows].show?.(choices.values.makes === "pack" ? answer : null);
  showWall(tiles);
  if (names) offerNames(names);
}

/** Left alone if they are the same, since the list may be open. */
function offerNames(names) {
  const select = only.querySelector("select");
  const [everyone, ...offered] = select.options;
  if (offered.map(({ value }) => value).join("\n") === names.join("\n")) return;
  select.replaceChildren(everyone, ...names.map((name) => new Option(name, name)));
  select.value = choices.values.only ?? "";
}

/** A control that is out of sight has no say. */
function optionsOf(values) {
  const ifShown = (node, value) => (node.hidden ? null : value || null);
  const isMosaic = values.makes === "mosaic";
  return {
    ...(!shows.hidden && parts[values.shows].options(values)),
    ...(isMosaic && { mosaic: true, candidate: null }),
    ...fields.lookAsOptions(ifShown(look, values.look)),
    level: ifShown(level, values.level > 1 && values.level),
    size: ifShown(size, values.size !== "auto" && values.size),
    difficulty: ifShown(difficulty, values.difficulty),
    same: ifShown(same, values.same),
    inks: ifShown(inks, values.inks),
    ...fields.layoutOptions(values),
    per_page: ifShown(perPage, values.per_page),
    example: ifShown(example, values.example),
    hints: ifShown(hints, values.hints),
    coordinates: ifShown(coordinates, values.coordinates),
    show_levels: ifShown(showLevels, values.show_levels),
    duplex: values.duplex,
    seed: values.seed,
    only: ifShown(only, values.only && [values.only]),
  };
}

const chip = (field, value) => field.querySelector(`[value=${value}]`).parentNode;
const hasNames = ({ pupils = [] }) => pupils.some(({ name }) => name.trim());

function arrange(values) {
  const isLesson = values.makes === "lesson";
  const isPack = values.makes === "pack";
  form.dataset.makes = values.makes;
  setText(about, ABOUT[values.makes]);
  for (const node of [shows, size, difficulty, showLevels, example, hints, coordinates]) {
    node.hidden = isLesson;
  }
  for (const [name, part] of Object.entries(parts)) part.node.hidden = isLesson || name !== values.shows;
  level.hidden = !isLesson;
  same.hidden = perPage.hidden = !isPack;
  wall.hidden = values.makes !== "mosaic" || !hasNames(values);
  look.hidden = isPack && values.shows === "words";
  inks.hidden = isLesson || look.hidden || values.look !== "colour";
  only.hidden = listForCommand.hidden = !hasNames(values);
  if (values.only) again.open = true;
  chip(shows, "pattern").hidden = !isPack;
  chip(look, "woodcut").hidden = isLesson || ["pattern", "words"].includes(values.shows);
  const sizeLegend = isPack ? gettext("Cells each way") : gettext("Cells each way in a tile");
  setText(size.querySelector("legend"), sizeLegend);
}

/** A choice that has no control here, left from another tab or typed into the address. */
function leftOver(values) {
  if (!Object.hasOwn(ABOUT, values.makes)) return "makes";
  if (!Object.hasOwn(parts, values.shows)) return "shows";
  arrange(values);
  if (!shows.hidden && chip(shows, values.shows).hidden) return "shows";
  return values.look === "woodcut" && chip(look, "woodcut").hidden ? "look" : null;
}

bindControls(form, choices);
choices.watch(async (values) => {
  const stray = leftOver(values);
  if (stray) return choices.set({ [stray]: null }, { replaces: true });
  if (!values.seed) {
    const seed = await newSeed();
    return choices.values.seed || choices.set({ seed }, { replaces: true });
  }
  const [part, roster] = [parts[values.shows], values.pupils];
  if (values.makes === "lesson") {
    if (!hasNames(values)) return result.preview("teach-unnamed", optionsOf(values));
    return result.preview("teach", { roster, ...optionsOf(values) });
  }
  const missing = hasNames(values)
    ? part.missing?.(values)
    : gettext("Give the names, and their sheets appear here.");
  if (missing) return result.wait(missing);
  result.preview("class", { roster, ...optionsOf(values) });
  return values.makes === "pack" && part.follow?.(optionsOf(values));
});
