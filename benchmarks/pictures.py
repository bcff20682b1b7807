"""A felt with 100 chips, against drawing and saving the same one plainly with Pillow."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO

from benchmarks.figures import Figure, median_rate
from bot.games.craps.pictures import craps_result, craps_table
from bot.games.craps.pictures.felt import craps_felt
from bot.games.roulette.pictures import roulette_result, roulette_table
from bot.games.roulette.pictures.felt import roulette_felt
from bot.render.arranging import arrange
from bot.render.canvas import Canvas
from bot.render.chips import Chip, Chips, paint_chip
from bot.render.felt import SIZE, Felt, paint_cloth
from bot.render.palette import FELT
from bot.render.results import ResultScene

_EVERY_ROW = ("don't come 4", "lay 4", "buy 4", "hop", "all")
_STAKES = (5, 10, 25, 100, 250, 1_500)


def measure() -> Iterator[Figure]:
    tables: dict[str, tuple[Felt, Callable[[Chips], bytes]]] = {
        "roulette": (roulette_felt("european"), partial(roulette_table, "european")),
        "craps": (craps_felt("standard", _EVERY_ROW), partial(craps_table, "standard", 6)),
    }
    for game, (felt, draw) in tables.items():
        chips = _hundred_chips(felt)
        size = len(draw(chips)) / 1000
        ours, plain = _milliseconds(partial(draw, chips)), _milliseconds(partial(_plainly, felt, chips))
        time = f"{ours / plain:.2f}x plain Pillow ({ours:.1f} against {plain:.1f} ms)"
        yield Figure(f"A {game} felt with 100 chips", time, "0.25x or less", ours <= plain / 4)
        yield Figure("Its size", f"{size:.0f} KB", "under 100 KB", size < 100)
    spin = ResultScene(_hundred_chips(tables["roulette"][0]), ("red",))
    throw = ResultScene(_hundred_chips(tables["craps"][0]), ("field",))
    results = {
        "wheel": roulette_result("european", 1, spin),
        "throw": craps_result("standard", (6, 6), (4, 5), "9 · POINT IS 6", throw),
    }
    for name, gif in results.items():
        size = len(gif) / 1000
        yield Figure(f"A {name} with 100 chips", f"{size:.0f} KB", "under 300 KB", size < 300)


def _hundred_chips(felt: Felt) -> Chips:
    """One chip for each of 100 seats, spread so that every one is drawn."""
    chance = random.Random(1)  # noqa: S311
    spots = chance.sample(list(felt.spots), len(felt.spots))
    chips: dict[str, tuple[Chip, ...]] = {}
    drawn = 0
    for spot in spots * 4:
        more = chips | {spot: (*chips.get(spot, ()), Chip((drawn + 1,), chance.choice(_STAKES)))}
        if drawn < min(100, len(arrange(felt.spots, more))):
            chips, drawn = more, drawn + 1
    assert drawn == 100, drawn
    return chips


def _plainly(felt: Felt, chips: Chips) -> bytes:
    """The same shapes and text, straight onto an RGB image with no smoothing, and a default PNG save."""
    canvas, saved = Canvas(SIZE, FELT, scale=1), BytesIO()
    paint_cloth(canvas, felt)
    for centre, face in arrange(felt.spots, chips):
        paint_chip(canvas, centre, face)
    canvas.finish().save(saved, "PNG")
    return saved.getvalue()


def _milliseconds(draw: Callable[[], bytes]) -> float:
    return 1000 / median_rate(lambda: len([draw() for _ in range(30)]))
