"""How craps' badges are earned."""

from bot.core.badges import Feat, winning
from bot.games.craps.rules.bets import Kind
from bot.games.craps.rules.dice import Call
from bot.games.craps.rules.table import Thrown

LONG_HAND = 20


def _long_hand(thrown: Thrown) -> list[int]:
    goes_on = thrown.throws >= LONG_HAND and thrown.call is not Call.SEVEN_OUT
    return [thrown.shooter] if goes_on and thrown.shooter is not None else []


BADGES: dict[str, Feat] = {
    "craps.long_hand": _long_hand,
    "craps.hard_way": winning(lambda bet: bet.kind is Kind.HARD),
    "craps.fire": winning(lambda bet: bet.kind is Kind.FIRE),
    "craps.collector": winning(lambda bet: bet.kind in (Kind.SMALL, Kind.TALL, Kind.ALL)),
}
