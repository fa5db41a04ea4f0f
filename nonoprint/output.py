"""From puzzles to files: sheets and data alike, by the one table of formats."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypedDict, Unpack

from nonoprint.errors import (
    InputError,
    NonoprintWarning,
    NotPossibleError,
    counted,
    printable,
    unknown,
)
from nonoprint.files import check_writable, write_all
from nonoprint.formats.table import BY_NAME, Format, encode, format_for
from nonoprint.puzzle import Puzzle, numbers_of

if TYPE_CHECKING:  # Sheets are imported on use: a batch of JSON should not pay for them.
    from nonoprint.sheets.design import Design
    from nonoprint.sheets.page import Page

STANDARD_OUTPUT = "-"
ANSWER_MODES = ("end", "separate", "previous", "none")

Watcher = Callable[[Iterable["Page"], int], Iterable["Page"]]
"""Passes on some pages, given roughly how many there are; it may show progress."""


class SheetOptions(TypedDict, total=False):
    """As the flags of these names."""

    template: str | PathLike[str] | None
    paper: str | None
    orientation: str | None
    per_page: int | None
    title: str | None
    dpi: int | None
    font: str | PathLike[str] | None


class Target(NamedTuple):
    path: str
    format: Format

    @classmethod
    def of(cls, path: str, format: str | None = None) -> "Target":
        if path == STANDARD_OUTPUT and format is None:
            return cls(path, BY_NAME["text"])
        return cls(path, format_for(path, format))

    def beside(self, ending: str) -> "Target":
        """`name-answers.pdf` for `name.pdf`."""
        path = Path(self.path)
        return self._replace(path=str(path.with_name(f"{path.stem}-{ending}{path.suffix}")))

    def check_takes_several(self) -> None:
        if self.path == STANDARD_OUTPUT:
            raise InputError(
                f"This makes several {self.format.name} files, and standard output takes one. "
                "Give -o a file name."
            )

    def numbered(self, contents: Sequence[bytes]) -> list["File"]:
        """One file, or `name-01.png` and so on."""
        if len(contents) == 1:
            return [File(self.path, contents[0])]
        self.check_takes_several()
        digits = max(2, len(str(len(contents))))
        return [
            File(self.beside(f"{number:0{digits}}").path, content)
            for number, content in enumerate(contents, 1)
        ]


class File(NamedTuple):
    path: str
    content: bytes


@dataclass
class Output:
    """Where puzzles go and how they look. Making one checks all that can be known beforehand."""

    targets: Sequence[Target]
    options: SheetOptions = field(default_factory=SheetOptions)
    answers: str | None = None
    hints: bool = False

    def __post_init__(self) -> None:
        if self.answers is not None and self.answers not in ANSWER_MODES:
            raise InputError(unknown("answers mode", str(self.answers), ANSWER_MODES))
        self._notes: list[str] = []
        self._design: Design | None = None
        if [target.path for target in self.targets].count(STANDARD_OUTPUT) > 1:
            raise InputError("Standard output is named twice. Give `-o -` once.")
        self.targets = list(dict.fromkeys(self.targets))
        for target in self.targets:
            if target.path != STANDARD_OUTPUT:
                check_writable(Path(target.path))
            elif target.format.is_sheet and self.answer_mode(target) == "separate":
                raise InputError("The answers need a file of their own. Give -o a file name.")
        if self.has_sheets or any(value is not None for value in self.options.values()):
            self.design  # noqa: B018
        if not self.has_sheets and (self.hints or self.answers):
            self._notes.append(
                "--answers and --hints change sheets alone. A data file holds the answers if its "
                "format can, and never hints."
            )

    @property
    def has_sheets(self) -> bool:
        return any(target.format.is_sheet for target in self.targets)

    @property
    def design(self) -> "Design":
        if self._design is None:
            from nonoprint.sheets.design import make_design

            self._design = make_design(**self.options)
        return self._design

    @property
    def warnings(self) -> list[str]:
        """What the user should know of the files made so far."""
        of_layout = self._design.warnings.values() if self._design else ()
        return list(dict.fromkeys([*of_layout, *self._notes]))

    @property
    def most_on_a_page(self) -> int:
        from nonoprint.sheets.template import MAX_PER_PAGE

        per_page = self.design.template.per_page
        return MAX_PER_PAGE if per_page == "auto" else per_page

    def rehearse(self, sample: Puzzle, count: int) -> None:
        """Fail before a long batch is dealt, if pages of puzzles like this one cannot be made."""
        drawn = [t for t in self.targets if t.format.is_sheet and t.format.name != "text"]
        for target in drawn:
            if not target.format.holds_several and count > self.most_on_a_page:
                target.check_takes_several()
        if drawn:
            from nonoprint.sheets.layout import puzzle_pages

            puzzles = [sample] * min(count, self.most_on_a_page + 1)
            earlier: list[Puzzle] | None = [] if self.answers == "previous" else None
            list(islice(puzzle_pages(puzzles, replace(self.design, warnings={}), earlier), 2))

    def files(
        self,
        puzzles: Sequence[Puzzle],
        previous: Puzzle | Sequence[Puzzle] | None = None,
        watch: Watcher = lambda pages, _: pages,
    ) -> list[File]:
        """Every file's content. `previous` is what came before these, for that answers mode."""
        if not puzzles:
            raise InputError("There are no puzzles to write.")
        files = []
        for target in self.targets:
            if target.format.is_sheet:
                files += self._sheet_files(target, _numbered(puzzles), _listed(previous), watch)
            else:
                contents, notes = encode(puzzles, target.format)
                files += target.numbered(contents)
                self._notes += notes
        return files

    def answer_mode(self, target: Target) -> str:
        if self.answers is None and target.path == STANDARD_OUTPUT and target.format.name != "pdf":
            return "none"  # A screen would show them with the puzzle, and an image has no room.
        mode = self.answers or "end"
        return "separate" if mode == "end" and not target.format.holds_several else mode

    def _sheet_files(
        self, target: Target, puzzles: Sequence[Puzzle], previous: Sequence[Puzzle], watch: Watcher
    ) -> list[File]:
        from nonoprint.sheets.answers import answer_pages, answers_to
        from nonoprint.sheets.layout import puzzle_pages

        design, mode = self.design, self.answer_mode(target)
        earlier = _numbered_before(previous, puzzles[0]) if mode == "previous" else None
        answers = answers_to(puzzles, design) if mode in ("end", "separate") else []
        if mode != "none" and (unsolved := sum(not puzzle.solution for puzzle in puzzles)):
            self._notes.append(f"There is no single answer to {counted(unsolved, 'puzzle')}.")

        if target.format.name == "text":
            from nonoprint.sheets.text import answers_text, sheets_text

            sheets = sheets_text(puzzles, design, earlier, self.hints)
            return text_files(target, sheets, answers_text(answers, design), mode)

        pages = puzzle_pages(puzzles, design, earlier)
        per_page = design.template.per_page
        pages = iter(watch(pages, -(-len(puzzles) // (1 if per_page == "auto" else per_page))))
        if self.hints:
            from nonoprint.sheets.hints import hint_pages

            pages = chain(pages, hint_pages(puzzles, design))
        key = answer_pages(answers, design)
        return sheet_files(target, pages, key, mode if answers else "none", design)


def sheet_files(
    target: Target, pages: Iterable["Page"], key: Iterable["Page"], mode: str, design: "Design"
) -> list[File]:
    """The pages, with their key after them, beside them or left out, by the answers mode."""
    files = page_files(target, chain(pages, key) if mode == "end" else pages, design)
    if mode == "separate":
        files += page_files(target.beside("answers"), key, design)
    return files


def text_files(target: Target, sheets: str, key: str, mode: str) -> list[File]:
    """As `sheet_files`, for text."""
    files = [File(target.path, (sheets + key if mode == "end" else sheets).encode())]
    if mode == "separate" and key:
        files.append(File(target.beside("answers").path, key.lstrip().encode()))
    return files


def page_files(target: Target, pages: Iterable["Page"], design: "Design") -> list[File]:
    """Any pages as one PDF, or as a PNG or an SVG each."""
    if target.format.name == "pdf":
        from nonoprint.sheets.pdf import pdf_bytes

        return target.numbered([pdf_bytes(pages, design.title)])
    if target.format.name == "png":
        from nonoprint.sheets.png import png_bytes

        return target.numbered([png_bytes(page, design.dpi_of(page)) for page in pages])
    if target.format.name == "svg":
        from nonoprint.sheets.svg import svg_text

        return target.numbered([svg_text(page).encode() for page in pages])
    raise InputError(f"These pages can be PDF, PNG or SVG, but not {target.format.name}.")


def write_files(files: Iterable[File]) -> None:
    """Write all that are not for standard output, or none of them."""
    contents: dict[Path, bytes] = {}
    for path, content in files:
        if path != STANDARD_OUTPUT and contents.setdefault(Path(path), content) != content:
            raise InputError(
                f"Two different files would be called {printable(path)}. Give -o another name."
            )
    write_all(contents.items())


def _listed(puzzles: Puzzle | Iterable[Puzzle] | None) -> list[Puzzle]:
    return [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles or ())


def _numbered_before(puzzles: Sequence[Puzzle], next_one: Puzzle) -> list[Puzzle]:
    return [
        replace(puzzle, number=number) if puzzle.number is None else puzzle
        for number, puzzle in enumerate(puzzles, (next_one.number or 1) - len(puzzles))
    ]


def _numbered(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    return [
        puzzle if puzzle.number == number else replace(puzzle, number=number)
        for puzzle, number in zip(puzzles, numbers_of(puzzles), strict=True)
    ]


def save(
    puzzles: Puzzle | Iterable[Puzzle],
    path: str | PathLike[str],
    *,
    format: str | None = None,
    answers: str | None = None,
    previous: Puzzle | Iterable[Puzzle] | None = None,
    hints: bool = False,
    force: bool = False,
    **options: Unpack[SheetOptions],
) -> list[Path]:
    """Write puzzles as sheets or as data, by the extension, and return the files' paths.

    The options are the flags of the same names. `previous` is the puzzle, or the page of them, to
    answer under the first, and implies `answers="previous"`. A sheet of a puzzle that is not fair
    raises `NotPossibleError` unless `force` is set. Cramped cells and the like are
    `NonoprintWarning`s.
    """
    if fspath(path) == STANDARD_OUTPUT:
        raise InputError("`save` writes files. Give it a file name.")
    if previous is not None and answers not in (None, "previous"):
        raise InputError('`previous` is for answers="previous". Leave one of the two out.')
    answers = answers if previous is None else "previous"
    output = Output([Target.of(fspath(path), format)], options, answers, hints)
    chosen, earlier = _listed(puzzles), _listed(previous)
    if output.has_sheets:
        chosen = [_fit_to_print(puzzle, force) for puzzle in chosen]
        earlier = [_fit_to_print(puzzle, force=True) for puzzle in earlier]
    files = output.files(chosen, earlier)
    write_files(files)
    for message in output.warnings:
        warnings.warn(message, NonoprintWarning, stacklevel=2)
    return [Path(file.path) for file in files]


def _fit_to_print(puzzle: Puzzle, force: bool) -> Puzzle:
    if puzzle.grade:
        return puzzle
    from nonoprint.logic.verdict import check

    verdict = check(puzzle)
    if not (verdict.fair or force):
        raise NotPossibleError(f"{verdict.text} Pass force=True to print it all the same.")
    return verdict.puzzle


def to_svg(puzzle: Puzzle, *, solved: bool = False) -> str:
    """The grid and its clues alone, as a notebook shows it; with `solved`, filled in."""
    from nonoprint.sheets.design import make_design
    from nonoprint.sheets.grids import Scale, Shape, puzzle_figure
    from nonoprint.sheets.page import MM, Page
    from nonoprint.sheets.svg import svg_text

    design = make_design("plain")
    solution = _fit_to_print(puzzle, force=True).solution if solved else None
    if solved and solution is None:
        raise NotPossibleError("The puzzle has no single answer to show.")
    cell = max(6 * MM, Scale(Shape.of(puzzle), design).least_cell)
    figure = puzzle_figure(puzzle, cell, design, solution.rows if solution else None)
    return svg_text(Page(figure.width + 2 * MM, figure.height + 2 * MM, figure.at(MM, MM)))
