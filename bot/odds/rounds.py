"""The exact figures of a craps round itself."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from bot.core.model import ChanceModel, Model, StrategyModel
from bot.games.craps.rules.dice import Call
from bot.odds.chain import End, Solution, explore, solve


@dataclass(frozen=True)
class RoundOdds:
    endings: dict[str, Fraction]
    """The chance of each way for a round to end."""
    points: dict[int, Fraction]
    """The chance that the come-out sets each point."""
    made: dict[int, Fraction]
    """The chance of making each point before a 7."""
    throws: Fraction
    throws_per_shooter: Fraction


def round_odds(model: Model) -> RoundOdds | None:
    """None for a game in which every result stands alone."""
    if isinstance(model, StrategyModel):
        return None
    come_outs = Counter(model.advance(None, result)[0] for result in model.outcomes)
    points = {
        point: Fraction(come_outs[point], len(model.outcomes)) for point in sorted(filter(None, come_outs))
    }
    if not points:
        return None
    whole = _play(model, None, bool)
    return RoundOdds(
        endings={call: whole.chances[call] for call in Call if call in whole.chances},
        points=points,
        made={point: _play(model, point, bool).chances[Call.POINT_MADE] for point in points},
        throws=whole.steps,
        throws_per_shooter=_play(model, None, lambda call: call == Call.SEVEN_OUT).steps,
    )


def _play(model: ChanceModel, start: int | None, stops: Callable[[str], bool]) -> Solution[str]:
    def step(point: int | None, result: object) -> int | End[str] | None:
        after, call = model.advance(point, result)
        return End(call) if call and stops(call) else after

    return solve(explore(start, model.outcomes, step))
