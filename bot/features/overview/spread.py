"""How chips are spread among wallets, from the counts that the standings keep."""

from collections import Counter
from collections.abc import Sequence

from bot.features.overview.commands import Bracket, Spread
from bot.store.ranks import band_start


def spread_of(bands: Sequence[tuple[int, int]]) -> Spread:
    """Take each band of worth with its number of wallets, poorest first."""
    worths = [(band_start(band), wallets) for band, wallets in bands]
    if not worths:
        return Spread([], 0, 0)
    by_bits: Counter[int] = Counter()
    for worth, wallets in worths:
        by_bits[worth.bit_length()] += wallets
    brackets = [Bracket(2**n // 2, 2**n - 1, by_bits[n]) for n in range(min(by_bits), max(by_bits) + 1)]
    count = by_bits.total()
    half, everything = (count + 1) // 2, _held_by_richest(worths, count)
    median = _held_by_richest(worths, half) - _held_by_richest(worths, half - 1)
    return Spread(brackets, median, _held_by_richest(worths, -(-count // 10)) / (everything or 1))


def _held_by_richest(worths: Sequence[tuple[int, int]], count: int) -> int:
    held = 0
    for worth, wallets in reversed(worths):
        held, count = held + worth * min(wallets, count), max(0, count - wallets)
    return held
