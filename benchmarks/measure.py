"""What every benchmark shares: CPU time of code and of commands, and the table of ratios."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import nonoprint

NONOPRINT = [sys.executable, "-m", "nonoprint"]
ONE_SHEET = [*NONOPRINT, "make", "--size", "15", "--seed", "friday-quiz"]


class Cost(NamedTuple):
    seconds: float
    """CPU time, user and system."""
    megabytes: float
    """Peak resident memory."""


def command_cost(command: Sequence[str | Path], repeat: int = 3, exit_code: int = 0) -> Cost:
    """The cheapest of some runs of a command, each in an empty folder."""
    _compile_as_pip_does()
    costs = []
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    for _ in range(repeat):
        with tempfile.TemporaryDirectory() as folder:
            process = subprocess.Popen(
                command, cwd=folder, stdout=subprocess.DEVNULL, env=environment
            )
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != exit_code:
            raise subprocess.CalledProcessError(process.returncode, command)
        costs.append(Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6))
    return min(costs)


@cache
def _compile_as_pip_does() -> None:
    """An installed package has its bytecode; a checkout may not."""
    compileall.compile_dir(Path(nonoprint.__file__).parent, quiet=1)


def cold_start() -> float:
    """CPU seconds of the whole program making one 15×15 sheet."""
    return command_cost(ONE_SHEET, repeat=9).seconds


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def duration(seconds: float) -> str:
    return f"{seconds:,.2f} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


class Table:
    """Prints a Markdown table a row at a time. `finish` exits 1 if a target was missed."""

    def __init__(self) -> None:
        self._missed = False
        print("| Measure | nonoprint | Beside | Ratio | Target |\n|---|---|---|---|---|")

    def ratio(self, what: str, ours: float, beside: str, theirs: float, at_most: float) -> None:
        """Our seconds as a multiple of theirs."""
        cells = duration(ours), f"{beside} {duration(theirs)}", f"{ours / theirs:.3g}"
        self._row(what, *cells, f"≤ {at_most:g}", ours / theirs <= at_most)

    def speed_up(self, what: str, ours: float, beside: str, theirs: float, at_least: float) -> None:
        """How many times faster we are."""
        cells = duration(ours), f"{beside} {duration(theirs)}", f"{theirs / ours:,.1f}× faster"
        self._row(what, *cells, f"≥ {at_least:g}×", theirs / ours >= at_least)

    def memory(self, what: str, megabytes: float, under: float) -> None:
        self._row(what, f"{megabytes:.0f} MB", "", "", f"< {under:,g} MB", megabytes < under)

    def fact(self, what: str, value: str, target: str = "", met: bool = True) -> None:
        self._row(what, value, "", "", target, met)

    def _row(self, what: str, ours: str, beside: str, ratio: str, target: str, met: bool) -> None:
        self._missed |= not met
        verdict = target if met else f"{target} **missed**"
        print(f"| {what} | {ours} | {beside} | {ratio} | {verdict} |", flush=True)

    def finish(self) -> None:
        sys.exit(int(self._missed))
