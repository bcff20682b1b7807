"""The symbols, and their order on a reel."""

from enum import StrEnum, auto

REELS = 3


class Symbol(StrEnum):
    SEVEN = auto()
    BAR = auto()
    BELL = auto()
    PLUM = auto()
    CHERRY = auto()
    LEMON = auto()

    @property
    def plural(self) -> str:
        return "cherries" if self is Symbol.CHERRY else f"{self}s"


_ORDER = (
    "seven lemon cherry plum bell lemon cherry bar plum lemon "
    "cherry bell plum lemon cherry bar lemon bell plum cherry"
)
STRIP = tuple(map(Symbol, _ORDER.split()))
"""Every reel's symbols, by stop. Past results are verified against this order, so it must never change."""
STOPS = range(len(STRIP))

Stops = tuple[int, ...]
"""Where each reel has stopped, from the left."""


def symbols_at(stops: Stops) -> list[Symbol]:
    return [STRIP[stop] for stop in stops]


def symbol_named(word: str) -> Symbol | None:
    word = Symbol.SEVEN if word in ("7", "7s") else word
    return next((symbol for symbol in Symbol if word in (symbol, symbol.plural)), None)
