"""Roulette, as the service sees it."""

from bot.core import actions
from bot.core.game import Game, Moment, Transition
from bot.core.house import House
from bot.core.table import TABLE_IDLE_SECONDS
from bot.games.roulette.dealer import RouletteDealer
from bot.games.roulette.rules import RouletteRules
from bot.games.roulette.table import Join, Mode, RouletteTable


class Roulette:
    name = "roulette"
    table_type = RouletteTable

    def open(self, house: House, command: actions.Command | None, now: float) -> RouletteTable:
        asked = command if isinstance(command, Join) else Join()
        return RouletteTable(
            rules=RouletteRules(name=asked.rules or "european", min_bet=house.min_bet, max_bet=house.max_bet),
            mode=asked.mode or Mode.TURNS,
            mode_chosen=asked.mode is not None,
            closes_at=now + TABLE_IDLE_SECONDS,
        )

    def apply(self, table: RouletteTable, action: actions.Action, moment: Moment) -> Transition:
        return RouletteDealer(table, moment).apply(action)


ROULETTE: Game = Roulette()
