from pathlib import Path

import pytest


@pytest.fixture
def book_file(tmp_path, monkeypatch):
    """Write book.toml in an empty folder, which is the working one."""
    monkeypatch.chdir(tmp_path)

    def write(text, name="book.toml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")
        return name

    return write
