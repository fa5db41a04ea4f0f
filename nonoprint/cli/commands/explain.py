"""`nonoprint explain`"""

import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace

import click

from nonoprint.cli.console import warn
from nonoprint.cli.inputs import Source, puzzle_inputs
from nonoprint.cli.reports import entries, labelled, number_option
from nonoprint.cli.sheet_options import Printing, deliver, sheet_options
from nonoprint.errors import InputError, NotPossibleError, counted, printable
from nonoprint.logic.steps import Step, Walk
from nonoprint.output import File, page_files

_JSON_KEYS = ("technique", "tier", "line", "index", "clue", "before", "after", "text")
_INDENT = "  "


@click.command()
@puzzle_inputs(several=False)
@number_option
@click.option("--steps", type=click.IntRange(min=1), metavar="N", help="Stop after N steps.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each step.")
@sheet_options(without=("per_page", "answers", "hints"))
def command(
    sources: list[Source], number: int | None, steps: int | None, as_json: bool, printing: Printing
) -> int:
    """The solution step by step, in words and pictures.

    Each step uses the simplest technique that decides a cell. With -o lesson.pdf the steps become
    a worked example to print. Exits with 1 where line logic stalls or there is no solution.
    """
    (source,) = sources
    entry, *others = entries(source.label, source.read(), number)
    if others:
        warn(
            f"{printable(source.label)} holds {counted(len(others) + 1, 'puzzle')}, and this is "
            f"number {entry.number}. Choose another with --number."
        )
    walk = Walk(entry.puzzle, steps)
    if as_json and (printing.paths or printing.format):
        raise InputError("Give --json or -o, not both. For JSON in a file, use -o steps.json.")
    if printing.paths or printing.format:
        _write(walk, printing)
    elif any(value is not None for value in printing.options.values()):
        raise InputError("The options for a sheet need a file to write. Add -o lesson.pdf.")
    elif as_json:
        sys.stdout.writelines(_json(walk))
    else:
        width = shutil.get_terminal_size().columns - 1 if sys.stdout.isatty() else None
        sys.stdout.writelines(_text(walk, width))
    end = walk.ending()
    if end.stalled and (as_json or printing.paths or printing.format):
        warn(f"{end.title}. {end.text}")
    return NotPossibleError.exit_code if end.stalled else 0


def _write(walk: Walk, printing: Printing) -> None:
    from nonoprint.sheets.lesson import TITLE, lesson_pages

    options = printing.options.copy()
    if options.get("title") is None:
        options["title"] = TITLE
    output = replace(printing, options=options).output("lesson")
    files: list[File] = []
    for target in output.targets:
        if target.format.name in ("text", "json"):
            texts = _json(walk) if target.format.name == "json" else _text(walk, None)
            files.append(File(target.path, "".join(texts).encode()))
        elif target.format.is_sheet:
            files += page_files(target, lesson_pages(walk, output.design), output.design)
        else:
            raise InputError(
                f"An explanation can be PDF, PNG, SVG, text or JSON, but not {target.format.name}."
            )
    deliver(files, f"Explained {counted(walk.count, 'step')}", output.warnings)


def _json(steps: Iterable[Step]) -> Iterator[str]:
    import json

    for step in steps:
        yield json.dumps({key: getattr(step, key) for key in _JSON_KEYS}) + "\n"


def _text(walk: Walk, width: int | None) -> Iterator[str]:
    for number, step in enumerate(walk, 1):
        new = "".join(" ^"[old != mark] for old, mark in zip(step.before, step.after, strict=True))
        lines = [f"before  {step.before}", f"after   {step.after}", f"        {new.rstrip()}"]
        yield _paragraph(f"{number}. {step.name}", step.text, lines, width) + "\n"
    end = walk.ending()
    yield _paragraph(end.title, end.text, labelled(end.marks, walk.puzzle.width), width)


def _paragraph(title: str, text: str, picture: list[str], width: int | None) -> str:
    words = [text]
    if width:
        from textwrap import wrap

        words = wrap(text, max(width - len(_INDENT), 20), break_on_hyphens=False)
    return f"\n{_INDENT}".join([title, *words, *picture]) + "\n"
