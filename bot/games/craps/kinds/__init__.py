"""How each kind of craps bet plays."""

from bot.core.bets import Decision
from bot.games.craps.bets import Bet, Kind
from bot.games.craps.dice import Throw
from bot.games.craps.kinds.base import BetKind
from bot.games.craps.kinds.line import Flat, Odds
from bot.games.craps.kinds.numbers import Place
from bot.games.craps.kinds.one_throw import Field
from bot.games.craps.rules import CrapsRules

KINDS: dict[Kind, BetKind] = {
    Kind.PASS: Flat(twin=Kind.COME),
    Kind.DONT_PASS: Flat(twin=Kind.DONT_COME, dont=True),
    Kind.COME: Flat(twin=Kind.PASS),
    Kind.DONT_COME: Flat(twin=Kind.DONT_PASS, dont=True),
    Kind.PASS_ODDS: Odds(),
    Kind.DONT_PASS_ODDS: Odds(dont=True),
    Kind.COME_ODDS: Odds(off_on_come_out=True),
    Kind.DONT_COME_ODDS: Odds(dont=True),
    Kind.PLACE: Place(),
    Kind.FIELD: Field(),
}


def resolve(bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
    """Decide a bet on a throw, or give the state in which it stands for the next."""
    return KINDS[bet.kind].resolve(bet, point, throw, rules)
