"""How the slots badge is earned."""

from bot.core.badges import Feat
from bot.core.machine import Pulled
from bot.games.slots.rules.pay_table import winning_line


def _jackpot(pulled: Pulled) -> list[int]:
    return [pulled.players[0].account] if winning_line(pulled.drawn) == "three sevens" else []


BADGES: dict[str, Feat] = {"slots.jackpot": _jackpot}
