import re
from collections import Counter

import pytest

from nonoprint.model.errors import InputError
from nonoprint.model.seeds import Stream, draw_seed, normal_seed


def test_the_stream_is_the_documented_hash():
    from hashlib import shake_256

    stream = Stream("é", 12)
    assert [stream.take(4), stream.take(9)] == [
        shake_256("1:é,2:12,1".encode()).digest(4),
        shake_256("1:é,2:12,2".encode()).digest(9),
    ]


def test_labels_do_not_run_together():
    assert len({Stream(*labels).take(8) for labels in (["ab", "c"], ["a", "bc"], ["abc"])}) == 3


def test_shuffles_are_even():
    stream = Stream("even")
    counts = Counter(tuple(stream.shuffled("abc")) for _ in range(3000))
    assert len(counts) == 6 and min(counts.values()) > 430


@pytest.mark.parametrize("typed", ["  ZOË Straße\t", "zoe\u0308 strasse", "Ｚｏë STRASSE"])
def test_case_form_and_outer_spaces_do_not_matter(typed):
    assert normal_seed(typed) == "zoë strasse"


@pytest.mark.parametrize("seed", ["", "  ", "x" * 201, "\udcff"])
def test_what_cannot_be_a_seed(seed):
    with pytest.raises(InputError, match="The seed"):
        normal_seed(seed)


def test_drawn_seeds_are_readable_and_differ():
    seeds = {draw_seed() for _ in range(10)}
    assert len(seeds) == 10
    assert all(re.fullmatch(r"[a-z]+-[a-z]+-\d{5}", seed) for seed in seeds)
