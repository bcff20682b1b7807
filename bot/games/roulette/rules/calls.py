"""Call bets: a sector of the wheel, covered with ordinary bets."""

from bot.core.bets import Choice
from bot.games.roulette.rules.bets import NUMBER_BETS, SINGLE_ZERO_BETS, Bet, Kind
from bot.games.roulette.rules.wheel import label

_ON_THE_FELT = {bet.pockets: bet for bet in (*NUMBER_BETS, *SINGLE_ZERO_BETS)}


def _sector(name: str, chips: str) -> Choice[Bet]:
    bets = [_ON_THE_FELT[tuple(map(int, spot.split("-")))] for spot in chips.split()]
    return Choice(name, tuple((bet, bets.count(bet)) for bet in dict.fromkeys(bets)), any_size=True)


SECTORS = {
    choice.name: choice
    for choice in (
        _sector("voisins", "0-2-3 0-2-3 4-7 12-15 18-21 19-22 25-26-28-29 25-26-28-29 32-35"),
        _sector("tiers", "5-8 10-11 13-16 23-24 27-30 33-36"),
        _sector("orphelins", "1 6-9 14-17 17-20 31-34"),
        _sector("jeu zero", "0-3 12-15 26 32-35"),
    )
}
"""The named sectors of the single-zero wheel."""


def neighbours(pocket: int, wheel: tuple[int, ...]) -> Choice[Bet]:
    middle = wheel.index(pocket)
    return _straights(f"neighbours {label(pocket)}", [wheel[(middle + n) % len(wheel)] for n in range(-2, 3)])


def finale(digit: int) -> Choice[Bet]:
    return _straights(f"finale {digit}", list(range(digit, 37, 10)))


def _straights(name: str, pockets: list[int]) -> Choice[Bet]:
    return Choice(name, tuple((Bet(Kind.STRAIGHT, (pocket,)), 1) for pocket in pockets), any_size=True)


SNAKE = _straights("snake", [1, 5, 9, 12, 14, 16, 19, 23, 27, 30, 32, 34])
"""The red numbers that zigzag down the felt."""
