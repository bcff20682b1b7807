"""The sweep's figures: whatever was not measured, and then each action, worst first."""

import asyncio
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack

from benchmarks.figures import Figure
from benchmarks.sweep import inventory
from benchmarks.sweep.recipe import Recipe
from benchmarks.sweep.recipes import RECIPES
from benchmarks.sweep.result import MOST_WAIT, STEP, Result
from benchmarks.sweep.runner import Sweep, sweep
from benchmarks.sweep.size import Size
from loopback.postgres import throwaway_postgres

LARGE = 10


def measure(scale: float = LARGE, only: str = "", *, on_postgres: bool = False) -> Iterator[Figure]:
    recipes = [recipe for recipe in RECIPES if re.search(only, recipe.name)]
    if not recipes:
        yield Figure(only, "matches no action", "a measurement", reached=False)
        return
    small = _sweep([recipe for recipe in recipes if recipe.sized], scale / STEP, {}, on_postgres)
    large = _sweep(recipes, scale, small.results, on_postgres)
    actions = asyncio.run(inventory.actions()) | inventory.kinds_of(small.controls | large.controls)
    unswept = dict.fromkeys(inventory.without_recipe(actions, RECIPES), "It has no recipe")
    for name, why in (unswept | small.failures | large.failures).items():
        yield Figure(name, f"not measured. {why}", "a measurement", reached=False)
    yield Figure(
        f"Another server's median wait, at sizes {scale / STEP:g} and {scale:g}",
        f"{small.median * 1000:.1f} and {large.median * 1000:.1f} ms",
    )
    yield from figures(recipes, small, large)


def figures(recipes: Sequence[Recipe], small: Sweep, large: Sweep) -> list[Figure]:
    """Return a figure for each action that was measured: first those that miss, and by the longest wait."""
    measured = [recipe for recipe in recipes if recipe.name in large.results]
    measured.sort(key=lambda recipe: large.results[recipe.name].best.wait, reverse=True)
    return sorted((_figure(recipe, small, large) for recipe in measured), key=lambda figure: figure.reached)


def _sweep(
    recipes: Sequence[Recipe], scale: float, smaller: Mapping[str, Result], on_postgres: bool
) -> Sweep:
    with ExitStack() as stack:
        url = stack.enter_context(throwaway_postgres()).url if on_postgres else None
        return asyncio.run(sweep(recipes, Size(scale), smaller, url))


def _figure(recipe: Recipe, small: Sweep, large: Sweep) -> Figure:
    result, smaller = large.results[recipe.name], small.results.get(recipe.name)
    measured, missed = _described(result, large.median), []
    if result.stalls(large.median) or (smaller and smaller.stalls(small.median)):
        missed.append(f"a wait of {MOST_WAIT}x or less")
    if smaller:
        measured += f". At a tenth: {_described(smaller, small.median)}"
        growth = "grows no more than the size" if recipe.grows else "does not grow"
        if result.slows(smaller, grows=recipe.grows):
            missed.append(f"time that {growth}")
        if result.swells(smaller, grows=recipe.grows):
            missed.append(f"memory that {growth}")
    return Figure(recipe.name, measured, ", and ".join(missed), not missed)


def _described(result: Result, median: float) -> str:
    best, first = result.best, result.tries[0]
    retried = (
        f" (first of {len(result.tries)} tries: {first.wait / median:,.0f}x)" if result.tries[1:] else ""
    )
    return (
        f"wait {best.wait / median:,.0f}x{retried}, {best.seconds * 1000:,.0f} ms, +{best.megabytes:.0f} MB"
    )
