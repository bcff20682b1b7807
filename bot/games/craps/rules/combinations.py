"""Names for several bets at once. The amount is their total, and each part plays as its own bet."""

from bot.core.bets import Choice
from bot.core.refusal import Refusal
from bot.games.craps.rules.bets import Bet, Kind
from bot.games.craps.rules.dice import USUAL_POINTS

HORN = {2: Kind.ACES, 3: Kind.ACE_DEUCE, 11: Kind.YO, 12: Kind.BOXCARS}
HOP_TOTALS = dict(enumerate(("fours", "fives", "sixes", "sevens", "eights", "nines", "tens"), 4))
SKIP_THE_POINT = ("across", "inside")
"""The groups that leave the point out, when their total fits only that way."""


def _evenly(name: str, *kinds: Kind) -> Choice[Bet]:
    return Choice(name, tuple((Bet(kind), kinds.count(kind)) for kind in dict.fromkeys(kinds)))


def _placed(name: str, *numbers: int) -> Choice[Bet]:
    """Make a group of place bets. 6 and 8 take six chips to the others' five, so that all pay in full."""
    return Choice(name, tuple((Bet(Kind.PLACE, number), 6 if number in (6, 8) else 5) for number in numbers))


def without(name: str, number: int) -> Choice[Bet]:
    """Return a group of place bets, less one of its numbers."""
    parts = tuple(part for part in COMBINATIONS[name].parts if part[0].number != number)
    return Choice(f"{name} without {number}", parts)


def hops(total: int) -> Choice[Bet]:
    """Return the group of hops on each way to throw a total from 4 to 10."""
    lows = range(max(1, total - 6), total // 2 + 1)
    return Choice(
        f"hop the {HOP_TOTALS[total]}", tuple((Bet(Kind.HOP, low * 10 + total - low), 1) for low in lows)
    )


COMBINATIONS = {
    choice.name: choice
    for choice in (
        _evenly("horn", *HORN.values()),
        *(_evenly(f"horn high {number}", *HORN.values(), kind) for number, kind in HORN.items()),
        _evenly("world", *HORN.values(), Kind.ANY_SEVEN),
        _evenly("c&e", Kind.ANY_CRAPS, Kind.YO),
        _evenly("hi-lo", Kind.ACES, Kind.BOXCARS),
        _evenly("three way craps", Kind.ACES, Kind.ACE_DEUCE, Kind.BOXCARS),
        hops(7),
        _evenly("all tall small", Kind.ALL, Kind.TALL, Kind.SMALL),
        _placed("inside", 5, 6, 8, 9),
        _placed("outside", 4, 5, 9, 10),
        _placed("across", *USUAL_POINTS),
        _placed("even numbers", 4, 6, 8, 10),
        Choice("iron cross", (*_placed("", 5, 6, 8).parts, (Bet(Kind.FIELD), 5))),
        Choice("hardways", tuple((Bet(Kind.HARD, number), 1) for number in (4, 6, 8, 10))),
    )
}


def fitted(choice: Choice[Bet], total: int, point: int | None, chips: int) -> Choice[Bet]:
    """Leave the point out of a group if the total divides only that way. Else suggest totals that do."""
    if point is None or choice.name not in SKIP_THE_POINT or not total % choice.unit:
        return choice
    rest = without(choice.name, point)
    if not total % rest.unit:
        return rest
    units = (choice.unit, rest.unit)
    below = max(min(total, chips) // unit * unit for unit in units)
    above = min(total + -total % unit for unit in units)
    if rest.unit == choice.unit or not (near := [n for n in (below, above) if 0 < n <= chips]):
        return choice
    raise Refusal(
        "craps.group_does_not_divide",
        bet=choice.name,
        unit=choice.unit,
        without=rest.unit,
        nearest=near,
        try_amount=map(str, near),
    )
