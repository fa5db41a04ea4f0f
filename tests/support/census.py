"""The index of 5×5 puzzles, built once for a whole run and shared by all its workers."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from nonoprint.factory.census.index import index_path, load_index


@pytest.fixture(scope="session")
def census_index(tmp_path_factory):
    """The index. It is also in this worker's cache, where commands will find it."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    shared = folder / "census.index"
    with closing(sqlite3.connect(folder / "census.lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if shared.exists():
            index_path().parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(shared, index_path())
        index = load_index()
        shutil.copy(index_path(), shared)
    return index
