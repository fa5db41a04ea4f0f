"""Dealing and printing: `python -m benchmarks.making`.

Every figure is the CPU time of a whole command on one core, start-up included, and the least of a
few runs. `sgt-pattern`, from Debian's sgt-puzzles, is C and does not grade what it makes.
"""

import os
import shutil
import subprocess
import sys

from benchmarks.measure import NONOPRINT, ONE_SHEET, Table, cold_start, command_cost
from nonoprint.model.puzzle import DIFFICULTIES

OUTPUTS = {"batch.json": "JSON", "batch.pdf": "one PDF with its key"}
# Output, side, our count, sgt-pattern's count, and the most that we may take beside it.
BATCHES = (
    ("batch.pdf", 15, 5000, 10_000, 8),
    ("batch.json", 15, 20_000, 10_000, 1),
    ("batch.json", 20, 10_000, 5000, 1),
    ("batch.json", 30, 4000, 500, 1),
    ("batch.json", 40, 2000, 30, 0.05),
)
GRADED_SIZES = ("5", "8", "10", "15", "20", "25", "30x5", "30x15", "30")


def make(*flags: object) -> list[str]:
    return [*NONOPRINT, "make", "--seed", "benchmark", *map(str, flags)]


def in_turns(ours: list[str], theirs: list[str], turns: int) -> tuple[float, float]:
    """The least seconds of each. In turns, so that a slow spell of the machine falls on both."""
    runs = [[command_cost(each, 1).seconds for each in (ours, theirs)] for _ in range(turns)]
    return min(run[0] for run in runs), min(run[1] for run in runs)


def batches(table: Table) -> None:
    peer = shutil.which("sgt-pattern", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if peer is None:
        sys.exit("sgt-pattern is missing. Install Debian's sgt-puzzles.")
    for output, side, count, peer_count, at_most in BATCHES:
        ours, theirs = in_turns(
            make("--size", side, "--count", count, "-o", output),
            [peer, "--generate", str(peer_count), f"{side}x{side}#benchmark"],
            turns=3,
        )
        what = f"A {side}×{side} in a batch of {count:,}, to {OUTPUTS[output]}"
        table.ratio(what, ours / count, "sgt-pattern", theirs / peer_count, at_most)


def graded(table: Table, cold: float) -> None:
    def average(size: str, level: str, count: int) -> float:
        command = make("--size", size, "--difficulty", level, "--count", count, "-o", "batch.json")
        return command_cost(command, 1).seconds / count

    for level in DIFFICULTIES:
        seconds, size = max((average(size, level, 40), size) for size in GRADED_SIZES)
        table.ratio(f"One {level}, slowest size to 30×30 ({size})", seconds, "cold start", cold, 1)
        table.ratio(f"One {level} 50×50", average("50", level, 20), "cold start", cold, 10)


def start_up(table: Table) -> None:
    imports = [sys.executable, "-c", "import click, reportlab.pdfgen.canvas"]
    ours, theirs = in_turns(ONE_SHEET, imports, turns=15)
    table.ratio("Cold start: one 15×15 sheet", ours, "importing click and reportlab", theirs, 2)
    log = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "nonoprint", "--help"],
        capture_output=True,
        text=True,
        check=True,
    ).stderr
    heavy = [name for name in ("numpy", "reportlab", "aiohttp") if name in log]
    table.fact(
        "Of numpy, reportlab and aiohttp, `--help` loads",
        ", ".join(heavy) or "none",
        "none",
        not heavy,
    )


def long_pdf(table: Table) -> None:
    short, long = (command_cost(make("--size", 15, "--count", n), 2) for n in (500, 5000))
    table.ratio("5,000 15×15 to one PDF", long.seconds, "500", short.seconds, 12)
    table.memory("5,000 15×15 to one PDF", long.megabytes, 400)


def main() -> None:
    table, cold = Table(), cold_start()
    start_up(table)
    batches(table)
    graded(table, cold)
    long_pdf(table)
    table.finish()


if __name__ == "__main__":
    main()
