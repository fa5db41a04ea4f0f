import copy
import json
import pickle

import pytest

import nonoprint
from nonoprint.model.recipe import Recipe, as_recipe
from nonoprint.words.voices import Option


def test_a_recipe_is_still_the_string_that_was_released():
    recipe = nonoprint.make(15, "a b", "hard", number=3).recipe
    assert recipe == 'nonoprint make --size 15 --difficulty hard --seed "a b" --start 3'
    assert json.loads(json.dumps(recipe)) == recipe
    for twin in (pickle.loads(pickle.dumps(recipe)), copy.deepcopy(recipe)):
        assert (twin, twin.options) == (recipe, recipe.options)


@pytest.mark.parametrize("seed", ["s", "a --start 4", "--difficulty easy", "it's $5!", "--x"])
def test_a_seed_is_never_mistaken_for_options_even_after_a_trip_through_a_file(seed):
    made = nonoprint.make(5, seed, number=2).recipe
    for recipe in (made, as_recipe(json.loads(json.dumps(made)))):
        assert recipe.get("seed") == seed
        assert recipe.changed(start=None) == nonoprint.make(5, seed).recipe


@pytest.mark.parametrize("text", ["ask Ada", "nonoprint make --seed 'a", "nonoprint make --a b c"])
def test_any_other_text_stays_as_it_is(text):
    assert as_recipe(text) == text and not isinstance(as_recipe(text), Recipe)


def test_one_more_option_gives_the_recipe_that_has_it_from_the_start():
    options = [Option("seed", "a b"), Option("start", 2)]
    longer, whole = Recipe("make", options[:1]).followed_by(options[1]), Recipe("make", options)
    assert (longer, longer.command, longer.options) == (whole, whole.command, whole.options)
