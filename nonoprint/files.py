"""Reading users' files within a limit, and replacing files whole or not at all."""

import codecs
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from nonoprint.errors import InputError, printable

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, refused once it is past `limit` bytes."""
    with _explained("read", path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{printable(str(path))} is larger than the limit of {byte_size(limit)}.")
    return data


def byte_size(count: int) -> str:
    return f"{count / 1e6:g} MB" if count >= 1e6 else f"{count / 1e3:g} kB"


def unicode_encoding(data: bytes) -> str | None:
    """The Unicode encoding that the bytes are in, or None for a legacy code page."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) // 16:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"


def decode_text(data: bytes, legacy: str = "cp1252") -> str:
    """Text as editors save it, with `\\n` line ends. What cannot be decoded becomes U+FFFD."""
    text = data.decode(unicode_encoding(data) or legacy, errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def safe_stem(text: str) -> str:
    """The text as a file name, without extension, that every system accepts."""
    stem = re.sub(r"[^\w-]+", "-", text).strip("-")[:50].rstrip("-") or "puzzle"
    return f"puzzle-{stem}" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def is_same_file(one: str | Path, other: str | Path) -> bool:
    """Whether two names lead to one file: by a link, or by letter case where that is ignored."""
    with suppress(OSError):
        return Path(one).samefile(other)
    return _real(Path(one)) == _real(Path(other))


def check_writable(path: Path) -> None:
    """Fail now, and not after the work, where writing `path` is bound to fail."""
    with _explained("write", path):
        if not _is_device(path):
            _write_beside(_real(path), b"").unlink()


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file. Whatever goes wrong, the old one stays whole."""
    write_all([(path, data)])


def write_all(files: Iterable[tuple[Path, bytes]]) -> None:
    """Replace several files. None is touched until all the new ones are on the disk."""
    staged: list[tuple[Path, Path]] = []
    try:
        for path, data in files:
            with _explained("write", path):
                if _is_device(path):
                    path.write_bytes(data)
                else:
                    staged.append((_write_beside(_real(path), data), path))
        for temporary, path in staged:
            with _explained("write", path):
                temporary.replace(_real(path))
    finally:
        for temporary, _ in staged:
            temporary.unlink(missing_ok=True)


def _real(path: Path) -> Path:
    """A link is followed, so that the file it names is replaced and not the link."""
    return Path(os.path.realpath(path))


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file() and not path.is_dir()


def _write_beside(path: Path, data: bytes) -> Path:
    if path.is_dir():
        raise IsADirectoryError
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError
    temporary = path.with_name(f".nonoprint-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if data:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(stat.S_IMODE(path.stat().st_mode))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    return temporary


@contextmanager
def _explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:  # ValueError: a NUL in the name.
        cause = _cause(error, verb, path)
        raise InputError(printable(f"Cannot {verb} {path}: {cause}.")) from None


def _cause(error: OSError | ValueError, verb: str, path: Path) -> str:
    import errno

    code = getattr(error, "errno", None)
    if isinstance(error, IsADirectoryError):
        return "it is a folder. Name a file"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        if verb == "read":
            return "there is no such file"
        return f"there is no folder {path.parent}. Create it, or choose another place"
    if verb == "write" and (isinstance(error, PermissionError) or code == errno.EROFS):
        return "it or its folder is read-only, or another program has it open"
    if code in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space, or choose another place"
    return (getattr(error, "strerror", None) or str(error)).lower()
