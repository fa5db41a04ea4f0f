import errno
import os

import pytest

from nonoprint.errors import InputError
from nonoprint.files import decode_text, is_same_file, read_bytes, safe_stem, write_all, write_whole


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode_text("Zoë ©\r\nb\rc\n".encode(encoding)) == "Zoë ©\nb\nc\n"


def test_a_file_past_its_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(bytes(2001))
    with pytest.raises(InputError, match="larger than the limit of 2 kB"):
        read_bytes(tmp_path / "big", 2000)


@pytest.mark.parametrize(
    ("seed", "stem"),
    [("../a/b", "a-b"), ("🎉", "puzzle"), ("-o", "o"), ("con", "puzzle-con"), ("zoë 7", "zoë-7")],
)
def test_safe_names(seed, stem):
    assert safe_stem(seed) == stem


def test_when_the_disk_fills_no_file_is_touched(tmp_path, monkeypatch):
    paths = [tmp_path / "sheet", tmp_path / "key"]
    for path in paths:
        path.write_bytes(b"old")
    room = iter([True, False])

    def sync(_):
        if not next(room):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(InputError, match="key: the disk is full"):
        write_all((path, b"new") for path in paths)
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {"sheet": b"old", "key": b"old"}


def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o600


def test_one_file_is_known_under_any_name(tmp_path):
    real, other = tmp_path / "real", tmp_path / "other"
    real.touch()
    other.touch()
    (tmp_path / "soft").symlink_to(real)
    (tmp_path / "hard").hardlink_to(real)
    assert all(is_same_file(real, tmp_path / name) for name in ("soft", "hard", "gone/../real"))
    assert not any(is_same_file(real, tmp_path / name) for name in ("other", "gone"))
