"""Reading the name of a spin, or of a line of the pay table."""

import re

from bot.core.parsing.names import bare, unknown_bet
from bot.games.slots.rules.pay_table import LINES, Bet
from bot.games.slots.rules.reels import symbol_named

_A_SPIN = ("slots", "spin", "a spin")
_LINE = re.compile(r"(?:(?:exactly )?(?P<times>[23]) )?(?P<symbol>\w+)")


def parse_bet(typed: str) -> Bet:
    """Read `spin`, `three bars`, `2 cherries`, `bell` or `777`."""
    text = bare(typed)
    if text in _A_SPIN:
        return Bet()
    if said := _LINE.fullmatch("seven" if text == "777" else text):
        symbol = symbol_named(said["symbol"])
        named = tuple(
            name
            for name, line in LINES.items()
            if line.symbol is symbol and said["times"] in (None, str(line.times))
        )
        if named:
            return Bet(named)
    raise unknown_bet(typed, Bet.name, ["spin", *LINES])
