"""The built-in pictures on paper, to choose from."""

from typing import Required

from nonoprint.factory.pictures.catalogue import (
    ANY,
    ICON,
    CataloguePicture,
    in_theme,
    style_choice,
    theme_names,
)
from nonoprint.factory.pictures.themes import entry_puzzle
from nonoprint.factory.request import Size
from nonoprint.jobs.output import Output, OutputOptions, page_files
from nonoprint.jobs.result import Result, job
from nonoprint.model.errors import InputError
from nonoprint.model.work import tracked
from nonoprint.sheets.catalogue import Sample, catalogue_pages
from nonoprint.words.text import counted


class CatalogueRequest(OutputOptions, total=False):
    theme: Required[str]
    style: str


@job
def draw_catalogue(request: CatalogueRequest) -> Result:
    output = Output(request, "catalogue")
    for target in output.targets:
        if not target.is_drawn:
            cause = f"The catalogue can be PDF, PNG or SVG, but not {target.format.name}."
            raise InputError(cause, field="format")
    style = request.get("style", ICON)
    themes = theme_names(style)[:-1] if request["theme"] == ANY else [request["theme"]]
    pictures = {theme: in_theme(theme, None, style) for theme in themes}
    pages = [
        page
        for theme in tracked(themes, len(themes), "themes")
        for page in catalogue_pages(
            theme, [*map(_sample, pictures[theme])], output.design, style_choice(style)
        )
    ]
    files = [
        file
        for target in output.targets
        for file in page_files(target, tracked(pages, len(pages), "pages"), output.design)
    ]
    count = len({picture for theme in themes for picture in pictures[theme]})
    summary = f"Drew {counted(count, 'picture')} on {counted(len(pages), 'page')}"
    return Result(files, [summary], output.targets)


def _sample(picture: CataloguePicture) -> Sample:
    puzzle = entry_puzzle(picture, Size(picture.smallest, picture.smallest, True))
    assert puzzle
    return Sample(picture.name, puzzle)
