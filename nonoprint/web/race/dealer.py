"""Dealing and printing, in another process: a thread would take turns with the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar

from nonoprint.errors import NotPossibleError
from nonoprint.factory.api import make
from nonoprint.output import STANDARD_OUTPUT, Output, Target
from nonoprint.puzzle import Puzzle
from nonoprint.race.settings import Settings

T = TypeVar("T")

MOST_WAITING = 1000


def deal(settings: Settings, seed: str, number: int = 1) -> Puzzle:
    return make(settings.size, seed, settings.difficulty, number=number, theme=settings.theme)


def print_pdf(settings: Settings, seed: str, number: int) -> bytes:
    """The sheet alone: a key would give the picture away before the end."""
    output = Output([Target.of(STANDARD_OUTPUT, "pdf")], answers="none")
    return output.files([deal(settings, seed, number)])[0].content


def worker_process() -> Executor:
    # Forking would hand every player's socket to the worker.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops it.
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A server that is killed must not leave its worker behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Dealer:
    """One worker, started on first use and replaced if it dies."""

    def __init__(self, make_executor: Callable[[], Executor] = worker_process) -> None:
        self._make_executor = make_executor
        self._executor: Executor | None = None
        self._waiting = 0

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        if self._waiting >= MOST_WAITING:
            raise NotPossibleError("The server is busy. Try again in a moment.")
        executor = self._executor = self._executor or self._make_executor()
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)
        except BrokenExecutor:
            if self._executor is executor:
                self.stop()
            raise NotPossibleError("The puzzle could not be dealt. Try again.") from None
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None
