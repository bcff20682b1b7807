"""Names for several bets at once. The amount is their total, and each part plays as its own bet."""

from bot.core.bets import Choice
from bot.games.craps.bets import Bet, Kind
from bot.games.craps.dice import USUAL_POINTS

HORN = {2: Kind.ACES, 3: Kind.ACE_DEUCE, 11: Kind.YO, 12: Kind.BOXCARS}


def _evenly(name: str, *kinds: Kind) -> Choice[Bet]:
    return Choice(name, tuple((Bet(kind), kinds.count(kind)) for kind in dict.fromkeys(kinds)))


def _placed(name: str, *numbers: int) -> Choice[Bet]:
    """6 and 8 take six chips for every five on the others, so that all pay in full."""
    return Choice(name, tuple((Bet(Kind.PLACE, number), 6 if number in (6, 8) else 5) for number in numbers))


COMBINATIONS = {
    choice.name: choice
    for choice in (
        _evenly("horn", *HORN.values()),
        *(_evenly(f"horn high {number}", *HORN.values(), kind) for number, kind in HORN.items()),
        _evenly("world", *HORN.values(), Kind.ANY_SEVEN),
        _evenly("c&e", Kind.ANY_CRAPS, Kind.YO),
        _evenly("hi-lo", Kind.ACES, Kind.BOXCARS),
        _placed("inside", 5, 6, 8, 9),
        _placed("outside", 4, 5, 9, 10),
        _placed("across", *USUAL_POINTS),
        Choice("hardways", tuple((Bet(Kind.HARD, number), 1) for number in (4, 6, 8, 10))),
    )
}
