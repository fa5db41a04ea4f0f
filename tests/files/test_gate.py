import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from nonoprint import File, InputError
from nonoprint.files.gate import write_files

NAMES = ["first", "new", "second", "last"]
OLD = {"first": b"old", "second": b"old", "last": b"old"}


@pytest.fixture
def folder(tmp_path):
    for name, content in OLD.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def write_all(folder):
    write_files([File(str(folder / name), b"new") for name in NAMES], {})


def test_a_set_is_replaced_and_nothing_else_is_left(folder):
    write_all(folder)
    assert contents(folder) == dict.fromkeys(NAMES, b"new")


def test_when_the_disk_fills_no_file_is_touched(folder, monkeypatch):
    room = iter([True, True, False])

    def sync(_):
        if not next(room):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(InputError, match="second: the disk is full"):
        write_all(folder)
    assert contents(folder) == OLD


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize("locked", NAMES)
def test_if_one_cannot_be_replaced_all_are_as_they_were(folder, monkeypatch, locked, has_links):
    """As on Windows, where a file that is open in a viewer can be neither moved nor replaced."""
    replace = Path.replace

    def refusing(source, target):
        if locked in (source.name, Path(target).name):
            raise PermissionError
        return replace(source, target)

    def no_link(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "replace", refusing)
    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", no_link)
    with pytest.raises(InputError, match=f"{locked}: .* another program has it open"):
        write_all(folder)
    assert contents(folder) == OLD


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.parametrize(("during", "is_replaced"), [("fsync", False), ("replace", True)])
def test_a_signal_leaves_one_whole_set_and_no_temporary_file(folder, name, during, is_replaced):
    script = f"""
import os, signal
from nonoprint import File
from nonoprint.files.gate import write_files
signal.signal(signal.{name}, signal.SIG_DFL)
usual = os.{during}
os.{during} = lambda *given: (os.kill(os.getpid(), signal.{name}), usual(*given))
write_files([File(name, b"new") for name in {NAMES}], {{}})
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=folder, check=False)
    assert done.returncode == -getattr(signal, name)
    assert contents(folder) == (dict.fromkeys(NAMES, b"new") if is_replaced else OLD)


@pytest.mark.posix
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_files([File(str(link), b"new")], {})
    assert link.is_symlink() and real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o600


def test_two_spellings_of_one_name_cannot_hold_two_things(tmp_path):
    files = [File(f"{tmp_path}/a", b"one"), File(f"{tmp_path}/gone/../a", b"two")]
    with pytest.raises(InputError, match="Two different files"):
        write_files(files, {})
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("held", ["a.pdf", "a-answers.pdf"])
def test_with_one_open_in_a_viewer_sheets_and_key_still_match(cli, tmp_path, monkeypatch, held):
    """Windows will not replace or move a file that is open. Elsewhere, that is put on."""

    def replace(source, target, usual=Path.replace):
        if held in (source.name, target.name):
            raise PermissionError
        return usual(source, target)

    make = ("make", "--size", 5, "--answers", "separate", "-o", "a.pdf", "--seed")
    assert cli(*make, "old").code == 0
    before = contents(tmp_path)
    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", replace)
    with Path(held).open("rb"):
        result = cli(*make, "new")
    assert result.code == 2 and held in result.err and "another program has it open" in result.err
    assert contents(tmp_path) == before
