"""Puzzles of the 5×5 census, by number, as sheets or data."""

from typing import Required

from nonoprint.factory.census.index import load_index
from nonoprint.jobs.output import Output, OutputOptions
from nonoprint.jobs.result import Result, job
from nonoprint.model.work import tracked
from nonoprint.words.text import counted


class CensusRequest(OutputOptions, total=False):
    numbers: Required[range]


@job
def print_census(request: CensusRequest) -> Result:
    first, count = request["numbers"].start, len(request["numbers"])
    output, index = Output(request, f"census-{first}"), load_index()
    puzzles = [*tracked(index.puzzles(first, count), count, "puzzles")]
    previous = [*index.puzzles(first - 1, 1)] if first > 1 else []
    summary = f"Took {counted(count, 'puzzle')} of the census, from number {first:,}"
    return Result(output.files(puzzles, previous), [summary], output.targets, puzzles)
