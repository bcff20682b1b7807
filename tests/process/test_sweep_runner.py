import sys

import pytest

from benchmarks.sweep.recipe import Recipe
from benchmarks.sweep.recipes import RECIPES
from benchmarks.sweep.runner import sweep
from benchmarks.sweep.size import Size
from benchmarks.sweep.steps.discord import Slash

ONE_OF_EACH_INPUT = {
    "/give",
    "/shop buy",
    "/casino log",
    "press setup import filled",
    "press settings filled",
    "complete /slots spin amount",
    "felt drop roulette",
}


@pytest.mark.skipif(sys.platform != "linux", reason="The sweep reads /proc")
async def test_a_sweep_measures_what_is_done_and_names_what_is_refused():
    recipes = [recipe for recipe in RECIPES if recipe.name in ONE_OF_EACH_INPUT]
    found = await sweep([Recipe(Slash("roulette clear")), *recipes], Size(0.1), {})
    assert found.failures.keys() == {"/roulette clear"}
    assert found.results.keys() == ONE_OF_EACH_INPUT
