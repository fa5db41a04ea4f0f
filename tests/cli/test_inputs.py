import io

import click
import pytest

from nonoprint.cli import inputs
from nonoprint.formats.parsing import MAX_BYTES
from nonoprint.model.errors import InputError
from tests.support.puzzle_files import COLUMNS, ROWS, SAMPLES, clues

TYPED = ["--rows", "2 1/0/3", "--columns", "1/1 1/1/1 1"]


def sources_of(arguments, **settings):
    command = click.command()(inputs.puzzle_inputs(**settings)(lambda sources: sources))
    return command.main(arguments, standalone_mode=False)


def pipe_in(monkeypatch, data):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))


def load_all(sources):
    return [puzzle for source in sources for puzzle in source.read()]


def test_every_kind_of_source(tmp_path, monkeypatch):
    (tmp_path / "a.mk").write_text(SAMPLES["mk"])
    pipe_in(monkeypatch, b"P4\n4 3\n\xd0\x00\x70")
    sources = sources_of([str(tmp_path / "a.mk"), "-", SAMPLES["pattern"].strip(), *TYPED])
    assert [*map(clues, load_all(sources))] == [(ROWS, COLUMNS)] * 4
    assert [source.path for source in sources] == [tmp_path / "a.mk", None, None, None]


def test_an_id_too_long_to_be_a_file_name():
    (source,) = sources_of(["200:" + "/".join(["200"] * 400)])
    assert (source.path, source.read()[0].size) == (None, "200×200")


def test_a_broken_source_does_not_stop_the_next(tmp_path):
    sources = sources_of([str(tmp_path), "2:1", *TYPED])
    folder, short, typed = inputs.load_each(sources)
    assert "it is a folder" in str(folder.error)
    assert (short.label, short.puzzles) == ("2:1", [])
    assert (typed.error, len(typed.puzzles)) == (None, 1)
    with pytest.raises(InputError, match="it is a folder"):
        load_all(sources)


def test_standard_input_has_the_same_limit(monkeypatch):
    pipe_in(monkeypatch, bytes(MAX_BYTES + 1))
    with pytest.raises(InputError, match="Standard input is larger than the limit"):
        load_all(sources_of(["-"]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "Name a puzzle"), (TYPED[:2], "go together"), (["a", *TYPED], "takes one FILE")],
)
def test_wrong_calls(arguments, message):
    with pytest.raises(InputError, match=message):
        sources_of(arguments, several=False)


def test_a_source_may_be_optional():
    assert sources_of([], required=False) == []


def test_a_readers_warning_is_a_plain_line(monkeypatch, cli):
    pipe_in(monkeypatch, b"x,x\n,\n")
    assert cli("check", "-").err.startswith("Warning: Standard input: It is read as 2×2")
