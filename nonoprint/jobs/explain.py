"""A solve, step by step: as words, as JSON, or as a worked example to print."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Required

from nonoprint.jobs.output import Output, OutputOptions, page_files
from nonoprint.jobs.result import Result, job
from nonoprint.logic.steps import Step, Walk
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import column_name
from nonoprint.model.sources import File
from nonoprint.model.work import tracked
from nonoprint.words.text import counted

_JSON_KEYS = ("technique", "tier", "line", "index", "clue", "before", "after", "text")
_INDENT = "  "


class ExplainRequest(OutputOptions, total=False):
    walk: Required[Walk]


@job
def explain_puzzle(request: ExplainRequest) -> Result:
    from nonoprint.sheets.lesson import TITLE, lesson_pages

    walk, options = request["walk"], request.copy()
    if options.get("title") is None:
        options["title"] = TITLE
    output = Output(options, "lesson")
    files: list[File] = []
    for target in output.targets:
        if target.format.name in ("text", "json"):
            texts = steps_json(walk) if target.format.name == "json" else steps_text(walk, None)
            files.append(File(target.name, "".join(tracked(texts, None, "steps")).encode()))
        elif target.format.is_sheet:
            pages = tracked(lesson_pages(walk, output.design), None, "pages")
            files += page_files(target, pages, output.design)
        else:
            raise InputError(
                f"An explanation can be PDF, PNG, SVG, text or JSON, but not {target.format.name}.",
                field="format",
            )
    return Result(files, [f"Explained {counted(walk.count, 'step')}"], output.targets)


def steps_json(steps: Iterable[Step]) -> Iterator[str]:
    import json

    for step in steps:
        yield json.dumps({key: getattr(step, key) for key in _JSON_KEYS}) + "\n"


def steps_text(walk: Walk, width: int | None) -> Iterator[str]:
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


def labelled(rows: Sequence[str], width: int) -> list[str]:
    """A grid under its column letters, which read downward, and beside its row numbers."""
    margin, depth = len(str(len(rows))), len(column_name(width - 1))
    names = [column_name(x).rjust(depth) for x in range(width)]
    lines = [f"{'':{margin}} {''.join(letters)}" for letters in zip(*names, strict=True)]
    return lines + [f"{number:{margin}} {row}" for number, row in enumerate(rows, 1)]
