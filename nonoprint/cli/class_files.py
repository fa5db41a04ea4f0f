"""From a dealt class to files."""

from itertools import chain

from nonoprint.cli.console import progress
from nonoprint.output import File, Output, Target, sheet_files, text_files
from nonoprint.sheets.classpack.handouts import one_after_another
from nonoprint.sheets.classpack.looks import Looks
from nonoprint.sheets.classpack.pack import Pack


def pack_files(
    pack: Pack, output: Output, looks: Looks, duplex: bool
) -> tuple[list[File], list[str]]:
    """Every file's content, and what the user should know of them."""
    data = Output([target for target in output.targets if not target.format.is_sheet])
    files = data.files(pack.records)
    for target in output.targets:
        if target.format.name == "text":
            files += _text_files(pack, output, target, looks)
        elif target.format.is_sheet:
            files += _sheet_files(pack, output, target, looks, duplex)
    return files, output.warnings + data.warnings


def _sheet_files(
    pack: Pack, output: Output, target: Target, looks: Looks, duplex: bool
) -> list[File]:
    design, mode = looks.usual, output.answer_mode(target)
    sections = progress(pack.handouts(looks), len(pack.chosen), "sheets")
    if output.hints:
        from nonoprint.sheets.hints import hint_pages

        named = [puzzle for puzzle in pack.puzzles if puzzle.name]
        sections = chain(sections, [list(hint_pages(named, design))])
    pages = one_after_another(sections, duplex and target.format.holds_several)
    return sheet_files(target, pages, pack.key_pages(looks), mode, design)


def _text_files(pack: Pack, output: Output, target: Target, looks: Looks) -> list[File]:
    from nonoprint.sheets.text import answers_text, sheets_text

    sheets = sheets_text(pack.puzzles, looks.usual, None, output.hints)
    key = answers_text(pack.answers(looks), looks.usual)
    return text_files(target, sheets, key, output.answer_mode(target))
