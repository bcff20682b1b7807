"""What goes into any game's attachments, and the same in words for their alt text."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from bot.core.events import Played
from bot.core.table import Table
from bot.render.felt import Chips
from bot.render.results import ResultScene
from bot.text.formatting import fit

SpotOf = Callable[[Any], str]


def chips_on(table: Table[Any], spot_of: SpotOf) -> Chips:
    return _gather((spot_of(wager.bet), seat.number) for seat in table.seats for wager in seat.wagers)


def scene_of(
    played: Played, table: Table[Any], spot_of: SpotOf, caption: str, winners: Iterable[str]
) -> ResultScene:
    """The chips are those that the result decided, where they lay, and those that stand after it."""
    numbers, spot_of = {seat.account: seat.number for seat in table.seats}, cache(spot_of)
    chips = [(spot, seat) for spot, seats in chips_on(table, spot_of).items() for seat in seats]
    for player in played.players:
        chips += [
            (spot_of(bet.wager.bet), numbers[player.account]) for bet in player.bets if not bet.moved_to
        ]
    decided = (player for player in played.players if not all(bet.moved_to for bet in player.bets))
    nets = sorted(((numbers[player.account], player.net) for player in decided), key=lambda net: -net[1])
    return ResultScene(caption, _gather(chips), tuple(dict.fromkeys(winners)), tuple(nets))


def chips_in_words(chips: Chips) -> str:
    spots = (f"{spot}: seat {fit(map(str, seats), 40, ', ')}" for spot, seats in chips.items())
    return f"Chips on {fit(spots, 700, '; ')}." if chips else "No chips are down."


def scene_in_words(scene: ResultScene) -> str:
    nets = fit((f"Seat {seat}: {net:+,}." for seat, net in scene.nets), 400, " ")
    return f"Lit: {fit(scene.winners, 400, ', ') or 'nothing'}. {nets}".strip()


def _gather(chips: Iterable[tuple[str, int]]) -> Chips:
    spots: dict[str, set[int]] = {}
    for spot, seat in chips:
        spots.setdefault(spot, set()).add(seat)
    return {spot: tuple(sorted(seats)) for spot, seats in spots.items()}


def seat_mark(seat: int) -> str:
    return "🔵"
