import asyncio
from collections import Counter

import pytest

from benchmarks.sweep import inventory
from benchmarks.sweep.recipe import Recipe
from benchmarks.sweep.recipes import RECIPES
from benchmarks.sweep.report import figures
from benchmarks.sweep.result import Cost, Result
from benchmarks.sweep.runner import Sweep
from benchmarks.sweep.steps.discord import Slash

MEDIAN = 0.005


@pytest.fixture(scope="module")
def actions():
    return asyncio.run(inventory.actions())


def test_every_action_has_a_recipe(actions):
    assert inventory.without_recipe(actions, RECIPES) == []


@pytest.mark.parametrize(
    "name",
    [
        "/casino undo",
        "complete /craps press amount",
        "press gifts-back",
        "press blackjack split",
        "felt verify",
        "felt move craps roll",
        "POST /api/v1/guilds/{guild}/users/{user}/transfers",
        "GET /felt/{shard}/socket",
        "GET /healthz",
        "croupier after-restore",
    ],
)
def test_an_action_that_loses_its_recipe_is_named(actions, name):
    others = [recipe for recipe in RECIPES if recipe.action.name.split()[: len(name.split())] != name.split()]
    assert name in inventory.without_recipe(actions, others)


def test_no_two_recipes_share_a_name():
    assert [name for name, count in Counter(recipe.name for recipe in RECIPES).items() if count > 1] == []


def test_a_control_goes_by_its_handler_and_verb():
    shown = ["croupier:craps:roll:12:3", "croupier:history:2", "croupier:try:exclude::1d"]
    assert inventory.kinds_of(shown) == {"press craps roll", "press history", "press try"}


def cost(seconds=0.1, wait=MEDIAN, megabytes=0):
    return Cost(seconds, wait, megabytes)


def figure_of(*tries, grows=False):
    small, large = (Sweep({"/a": Result(costs)}, median=MEDIAN) for costs in ((cost(),), tries))
    [figure] = figures([Recipe(Slash("a"), grows=grows)], small, large)
    return figure


def test_a_long_wait_misses_only_if_every_try_has_one():
    assert not figure_of(cost(wait=21 * MEDIAN), cost(wait=30 * MEDIAN)).reached
    assert figure_of(cost(wait=21 * MEDIAN), cost(wait=19 * MEDIAN)).reached


def test_time_may_grow_only_as_the_job_does():
    assert not figure_of(cost(seconds=1)).reached
    assert figure_of(cost(seconds=1), grows=True).reached
    assert not figure_of(cost(seconds=10), grows=True).reached


def test_a_second_try_does_not_hide_the_memory_of_the_first():
    assert not figure_of(cost(megabytes=100), cost(megabytes=0)).reached
