"""How each kind of craps bet plays."""

from bot.core.bets import Decision
from bot.games.craps.rules.bets import DONT_BETS, Bet, Kind
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.kinds.base import BetKind
from bot.games.craps.rules.kinds.line import Flat, Odds, Put
from bot.games.craps.rules.kinds.numbers import Big, Buy, Hardway, Lay, Place
from bot.games.craps.rules.kinds.one_throw import Field, Hop, Proposition
from bot.games.craps.rules.kinds.side import Collection, Fire
from bot.games.craps.rules.rule_sets import CrapsRules

KINDS: dict[Kind, BetKind] = {
    Kind.PASS: Flat(twin=Kind.COME),
    Kind.DONT_PASS: Flat(twin=Kind.DONT_COME, dont=True),
    Kind.COME: Flat(twin=Kind.PASS),
    Kind.DONT_COME: Flat(twin=Kind.DONT_PASS, dont=True),
    Kind.PASS_ODDS: Odds(can_be_called=False),
    Kind.DONT_PASS_ODDS: Odds(dont=True),
    Kind.COME_ODDS: Odds(off_on_come_out=True),
    Kind.DONT_COME_ODDS: Odds(dont=True),
    Kind.PUT: Put(twin=Kind.PLACE),
    Kind.PUT_ODDS: Odds(off_on_come_out=True),
    Kind.PLACE: Place(),
    Kind.BUY: Buy(),
    Kind.LAY: Lay(),
    Kind.BIG: Big(),
    Kind.HARD: Hardway(),
    Kind.FIELD: Field(),
    Kind.ANY_SEVEN: Proposition((7,)),
    Kind.ANY_CRAPS: Proposition((2, 3, 12)),
    Kind.ACES: Proposition((2,)),
    Kind.ACE_DEUCE: Proposition((3,)),
    Kind.YO: Proposition((11,)),
    Kind.BOXCARS: Proposition((12,)),
    Kind.HOP: Hop(),
    Kind.FIRE: Fire(),
    Kind.SMALL: Collection((2, 3, 4, 5, 6)),
    Kind.TALL: Collection((8, 9, 10, 11, 12)),
    Kind.ALL: Collection((2, 3, 4, 5, 6, 8, 9, 10, 11, 12)),
}


def resolve(bet: Bet, point: int | None, throw: Throw, rules: CrapsRules) -> Bet | Decision:
    """Decide a bet on a throw, or give the state in which it stands for the next."""
    return KINDS[bet.kind].resolve(bet, point, throw, rules)


def every_bet(rules: CrapsRules) -> list[Bet]:
    """List each single bet that these rules have, on each of its numbers."""
    return [
        Bet(kind, number)
        for kind, how in KINDS.items()
        if rules.rule_set.has_dont_bets or kind not in DONT_BETS
        for number in how.numbers(rules) or (None,)
    ]
