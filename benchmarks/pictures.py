"""A felt with 100 chips, against drawing and saving the same one plainly with Pillow."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO

from benchmarks.figures import Figure, median_rate
from bot.render.canvas import Canvas
from bot.render.craps.felt import craps_felt
from bot.render.craps.pictures import craps_table
from bot.render.felt import WIDTH, Chips, Felt, arrange, paint_cloth
from bot.render.palette import FELT
from bot.render.pieces import paint_chip
from bot.render.results import ResultScene
from bot.render.roulette.felt import roulette_felt
from bot.render.roulette.pictures import roulette_result, roulette_table


def measure() -> Iterator[Figure]:
    tables: dict[str, tuple[Felt, Callable[[Chips], bytes]]] = {
        "roulette": (roulette_felt("european"), partial(roulette_table, "european")),
        "craps": (craps_felt("standard"), partial(craps_table, "standard", 6)),
    }
    for game, (felt, draw) in tables.items():
        chips = _hundred_chips(felt)
        size = len(draw(chips)) / 1000
        ours, plain = _milliseconds(partial(draw, chips)), _milliseconds(partial(_plainly, felt, chips))
        time = f"{ours / plain:.2f}x plain Pillow ({ours:.1f} against {plain:.1f} ms)"
        yield Figure(f"A {game} felt with 100 chips", time, "0.25x or less", ours <= plain / 4)
        yield Figure("Its size", f"{size:.0f} KB", "under 100 KB", size < 100)
    verdict = ResultScene("RED · ODD · LOW", _hundred_chips(tables["roulette"][0]), ("red",), ((1, 10),) * 20)
    size = len(roulette_result("european", 1, verdict)) / 1000
    yield Figure("A wheel with 100 chips", f"{size:.0f} KB", "under 300 KB", size < 300)


def _hundred_chips(felt: Felt) -> Chips:
    """One chip for each of 100 seats, spread so that every one is drawn."""
    spots = list(felt.spots)
    random.Random(1).shuffle(spots)  # noqa: S311
    chips = {spot: tuple(range(first, 101, len(spots))) for first, spot in enumerate(spots[:100], 1)}
    assert sum(seat > 0 for *_, seat in arrange(felt, chips)) == 100
    return chips


def _plainly(felt: Felt, chips: Chips) -> bytes:
    """The same shapes and text, straight onto an RGB image with no smoothing, and a default PNG save."""
    canvas, saved = Canvas((WIDTH, felt.height), FELT, scale=1), BytesIO()
    paint_cloth(canvas, felt)
    for centre, size, seat in arrange(felt, chips):
        paint_chip(canvas, centre, size, seat)
    canvas.finish().save(saved, "PNG")
    return saved.getvalue()


def _milliseconds(draw: Callable[[], bytes]) -> float:
    return 1000 / median_rate(lambda: len([draw() for _ in range(30)]))
