"""A bet's exact odds, from the chain of states that the table's settlement code takes it through."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from bot import language
from bot.core.bets import Choice, Decision
from bot.core.model import ChanceModel, Model, StrategyModel
from bot.odds.chain import Chain, explore, solve


@dataclass(frozen=True, eq=False)
class Part:
    """One bet of a choice. Equal parts are one object, so a position is hashed without hashing its bets."""

    bet: Any
    """The bet, or once it is decided, its `Decision`."""
    weight: int

    @property
    def is_decided(self) -> bool:
        return isinstance(self.bet, Decision)


class Position(NamedTuple):
    """A choice on its way to being decided."""

    point: int | None
    made: bool
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Odds:
    name: str
    chances: dict[Fraction, Fraction]
    """The chance of each net result, per chip staked and before rounding."""
    prize: Decision | None
    """The smallest win of a bet that has one part."""
    parts: int
    best_play: bool = False
    """Whether these are the odds of a player who always makes the best move."""
    bonuses: tuple[tuple[str, Fraction], ...] = ()
    """With best play, the lines of the payouts that a win may be paid by instead of `prize`."""

    @property
    def win(self) -> Fraction:
        return sum((chance for net, chance in self.chances.items() if net > 0), Fraction(0))

    @property
    def push(self) -> Fraction:
        return self.chances.get(Fraction(0), Fraction(0))

    @property
    def edge(self) -> Fraction:
        return -sum((net * chance for net, chance in self.chances.items()), Fraction(0))

    @property
    def variance(self) -> Fraction:
        return sum(((net + self.edge) ** 2 * chance for net, chance in self.chances.items()), Fraction(0))


def chain_of(model: ChanceModel, choice: Choice[Any], *, whole_rounds: bool) -> Chain[Position, Fraction]:
    """Make the bet as soon as it is legal, and play until each part is decided once.

    With `whole_rounds`, play on until the round is over. Without, follow the point only while a bet heeds it.
    """
    part_of = cache(Part)

    @cache
    def points_after(point: int | None) -> list[int | None]:
        return [model.advance(point, result)[0] for result in model.outcomes]

    @cache
    def parts_after(part: Part, point: int | None) -> list[Part]:
        if part.is_decided:
            return [part] * len(model.outcomes)
        fates = (model.resolve(part.bet, point, result) for result in model.outcomes)
        return [part if fate is part.bet else part_of(fate, part.weight) for fate in fates]

    def arrive(point: int | None, parts: tuple[Part, ...]) -> Position:
        entered = tuple(part_of(model.enter(part.bet, point), part.weight) for part in parts)
        return (
            Position(point, True, entered) if all(p.bet for p in entered) else Position(point, False, parts)
        )

    def step(position: Position) -> Iterable[Position]:
        point, made, parts = position
        if not made:
            return (arrive(after, parts) for after in points_after(point))
        is_followed = whole_rounds or any(model.heeds_point(p.bet) for p in parts if not p.is_decided)
        points = points_after(point) if is_followed else repeat(None)
        return map(Position, points, repeat(True), zip(*(parts_after(p, point) for p in parts), strict=True))

    def net(position: Position) -> Fraction | None:
        if not all(part.is_decided for part in position.parts) or (whole_rounds and position.point):
            return None
        return Fraction(sum(part.bet.net * part.weight for part in position.parts), choice.unit)

    return explore(arrive(None, tuple(part_of(*part) for part in choice.parts)), step, net)


@lru_cache(maxsize=512)
def odds_of(model: Model, choice: Choice[Any]) -> Odds:
    prize = model.prize(choice.parts[0][0]) if len(choice.parts) == 1 else None
    if not isinstance(model, StrategyModel):
        return Odds(choice.name, solve(chain_of(model, choice, whole_rounds=False)), prize, len(choice.parts))
    odds = Odds(choice.name, model.chances(choice), prize, len(choice.parts))
    if not model.has_moves(choice):
        return odds
    bonuses = tuple((payout, model.rules.pays(payout)) for payout in model.payouts_of(choice))
    return replace(odds, best_play=True, bonuses=bonuses)


def ranking(model: Model) -> list[Odds]:
    """List every bet's odds, from the lowest house edge to the highest."""
    return sorted((odds_of(model, choice) for choice in model.catalogue()), key=lambda odds: odds.edge)


def percent(share: Fraction | float, decimals: int = 2) -> str:
    """Write an exact share as a percentage, with halves rounded away from zero."""
    scale = 100 * 10**decimals
    steps = int(abs(Fraction(share)) * scale + Fraction(1, 2))
    return language.percent(Fraction(-steps if share < 0 else steps, scale), decimals)
