"""A bet's exact odds, from the chain of states that the table's settlement code takes it through."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from bot import language
from bot.core.bets import Choice, Decision
from bot.core.model import ChanceModel, Model, StrategyModel
from bot.odds.chain import Chain, End, explore, solve


class Position(NamedTuple):
    """A choice on its way to being decided."""

    point: int | None
    made: bool
    parts: tuple[tuple[Any, int], ...]
    """The bets that are still undecided, with their weights."""
    net: Fraction | int = 0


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


@lru_cache(maxsize=4)
def chain_of(model: ChanceModel, choice: Choice[Any]) -> Chain[Position, Fraction]:
    """Make the bet as soon as it is legal, and play until each part is decided once and the round is over."""
    advances: dict[tuple[int | None, Any], int | None] = {}

    def arrive(position: Position) -> Position:
        if position.made:
            return position
        parts = tuple((model.enter(bet, position.point), weight) for bet, weight in position.parts)
        return position._replace(made=True, parts=parts) if all(bet for bet, _ in parts) else position

    def step(position: Position, result: object) -> Position | End[Fraction]:
        point, made, parts, net = position
        if made:
            outcomes = [(model.resolve(bet, point, result), weight) for bet, weight in parts]
            parts = tuple(part for part in outcomes if not isinstance(part[0], Decision))
            net += sum(outcome.net * weight for outcome, weight in outcomes if isinstance(outcome, Decision))
        if (point, result) not in advances:
            advances[point, result] = model.advance(point, result)[0]
        point = advances[point, result]
        if not parts and point is None:
            return End(Fraction(net, choice.unit))
        return arrive(Position(point, made, parts, net))

    return explore(arrive(Position(None, False, choice.parts)), model.outcomes, step)


@lru_cache(maxsize=512)
def odds_of(model: Model, choice: Choice[Any]) -> Odds:
    prize = model.prize(choice.parts[0][0]) if len(choice.parts) == 1 else None
    if not isinstance(model, StrategyModel):
        return Odds(choice.name, solve(chain_of(model, choice)), prize, len(choice.parts))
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
