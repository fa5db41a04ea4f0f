"""webpbn XML: a `puzzleset` of `puzzle` elements."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from nonoprint.formats.credits import Details, credits_of, from_comments, read_text
from nonoprint.formats.parsing import (
    COLOUR,
    TRIDDLER,
    Broken,
    Content,
    at,
    check_answer,
    checked_clue,
    whole_number,
)
from nonoprint.formats.xml_tree import Element, parse_xml
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import FILLED, MAX_SIDE, UNKNOWN, Clue, Grid, Puzzle, check_size
from nonoprint.words.text import quoted


def write(puzzle: Puzzle) -> str:
    lines = ['<puzzle type="grid" defaultcolor="black">']
    for name, text in credits_of(puzzle).items():
        # The format has no element for a licence.
        tag, label = ("note", "License: ") if name == "license" else (name, "")
        lines.append(f"<{tag}>{label}{escape(text, quote=False)}</{tag}>")
    lines.append('<color name="white" char=".">fff</color>')
    lines.append('<color name="black" char="X">000</color>')
    for kind, clues in (("columns", puzzle.columns), ("rows", puzzle.rows)):
        lines += [f'<clues type="{kind}">', *map(_line_element, clues), "</clues>"]
    if puzzle.solution:
        image = [f"|{row.replace(FILLED, 'X')}|" for row in puzzle.solution.rows]
        lines += ['<solution type="goal"><image>', *image, "</image></solution>"]
    return "\n".join([*lines, "</puzzle>\n"])


def _line_element(clue: Clue) -> str:
    counts = "".join(f"<count>{block}</count>" for block in clue)
    return f"<line>{counts}</line>" if counts else "<line/>"


def join(texts: list[str], _: Sequence[Puzzle]) -> str:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<puzzleset>\n{"".join(texts)}</puzzleset>\n'


def read(content: Content) -> Iterator[Puzzle]:
    root = parse_xml(content)
    if root.tag not in ("puzzleset", "puzzle"):
        raise Broken(
            f"This is not webpbn XML: it opens with {quoted(root.tag)}, not puzzleset.", root.line
        )
    # A set's title names the series, and not any one picture.
    fallbacks = _credits(root) | {"title": None}
    for element in [root] if root.tag == "puzzle" else root.all("puzzle"):
        with at(element.line):
            yield _puzzle(element, fallbacks | _credits(element))


def _credits(element: Element) -> Details:
    with at(element.line):
        notes = from_comments(note.text for note in element.all("note"))
        details = {"license": notes.get("license")}
        for child in element.children:
            if child.tag in ("title", "author", "copyright", "license"):
                details[child.tag] = read_text(child.text)
    return {name: text for name, text in details.items() if text}


def _puzzle(element: Element, credits: Details) -> Puzzle:
    kind = element.word("type", "grid")
    if kind != "grid":
        unknown = f"Puzzles of type {quoted(kind)} cannot be read."
        raise InputError(TRIDDLER if kind == "triddler" else unknown)
    blocks = {block.word("type"): block for block in element.all("clues")}
    stored = [s for s in element.all("solution") if s.word("type", "goal") in ("goal", "solution")]
    stored.sort(key=lambda solution: solution.word("type", "goal") != "goal")
    image = next((image for solution in stored for image in solution.all("image")), None)
    with at((image or element).line):
        answer = _picture(image, element) if image else None
    if answer and not blocks:
        return Puzzle.from_solution(answer, **credits)
    inks: set[str] = set()
    default_ink = element.word("defaultcolor", "black")
    rows, columns = (_clues(blocks, kind, default_ink, inks) for kind in ("rows", "columns"))
    with at((image or element).line):
        return check_answer(Puzzle(rows, columns, solution=answer, **credits))


def _clues(blocks: dict[str, Element], kind: str, default: str, inks: set[str]) -> tuple[Clue, ...]:
    if kind not in blocks:
        raise InputError(f'The puzzle has no <clues type="{kind}">.')
    lines = blocks[kind].all("line")
    if len(lines) > MAX_SIDE:
        raise InputError(
            f"It has {len(lines):,} {kind}; the most is {MAX_SIDE:,} cells a side.",
            code="too-large",
        )
    clues = []
    for line in lines:
        with at(line.line):
            counts = line.all("count")
            if line.text.strip() or len(counts) != len(line.children):
                raise InputError("A <line> holds only <count> elements, one for each block.")
            clues.append(checked_clue([whole_number(c.text.strip(), "count") for c in counts]))
            inks.update(count.word("color", default) for count in counts if clues[-1])
            if len(inks) > 1:
                raise InputError(COLOUR)
    return tuple(clues)


def _picture(image: Element, puzzle: Element) -> Grid | None:
    """None if it leaves cells undecided."""
    if "?" in image.text and not any(c.attributes.get("char") == "?" for c in puzzle.all("color")):
        return None
    symbols = {"white": ".", "black": "X"}
    for colour in puzzle.all("color"):
        if "char" in colour.attributes:
            symbols[colour.word("name")] = colour.attributes["char"]
    background = symbols.get(puzzle.word("backgroundcolor", "white"), ".")
    padding = re.compile(r"[^\S ]" if background == " " else r"\s")
    rows = [padding.sub("", row) for row in image.text.split("|", 2 * MAX_SIDE + 2)[1:-1:2]]
    if not rows or ("[" in image.text and "[" not in symbols.values()):
        return None
    check_size(len(rows[0]), len(rows))
    inks = set("".join(rows)) - {background}
    if len(inks) > 1:
        raise InputError(COLOUR)
    table = {ord(cell): FILLED if cell in inks else UNKNOWN for cell in set("".join(rows))}
    return Grid(tuple(row.translate(table) for row in rows))
