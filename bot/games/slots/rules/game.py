"""Slots, as the service sees it."""

from types import MappingProxyType

from bot.core.machine import Machine, Pulled
from bot.core.settings import GuildSettings
from bot.games.slots.rules.model import SlotsModel
from bot.games.slots.rules.pay_table import Bet, SlotsRules, prize, resolve, winning_line
from bot.games.slots.rules.reels import REELS, STOPS, STRIP, symbol_named


def _jackpot(pulled: Pulled) -> list[int]:
    return [pulled.players[0].account] if winning_line(pulled.drawn) == "three sevens" else []


class Slots(Machine):
    name = "slots"
    bet = Bet()
    draws = REELS
    badges = MappingProxyType({"slots.jackpot": _jackpot})
    prize = staticmethod(prize)
    resolve = staticmethod(resolve)
    next_usage = "`next reels bar bar plum` for the centre line (seven, bar, bell, plum, cherry or lemon)"

    def model(self, settings: GuildSettings, rule_set: str | None = None) -> SlotsModel:
        payouts = settings.payouts.get(self.name, {})
        return SlotsModel(SlotsRules.from_settings(settings, SlotsRules.name, payouts))

    def outcomes(self, rule_set: str) -> range:
        return STOPS

    def label(self, outcome: int) -> str:
        return STRIP[outcome].value

    def read_next(self, text: str) -> list[int]:
        match text.split():
            case ["reels", *names] if len(names) == REELS:
                stops = [STRIP.index(symbol) for symbol in map(symbol_named, names) if symbol]
                return stops if len(stops) == REELS else []
        return []


SLOTS = Slots()
