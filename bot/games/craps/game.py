"""Craps, as the service sees it."""

from bot.core import actions
from bot.core.game import Game, Moment, Transition
from bot.core.house import House
from bot.core.table import TABLE_IDLE_SECONDS
from bot.games.craps.dealer import CrapsDealer
from bot.games.craps.rules import CrapsRules
from bot.games.craps.table import CrapsTable


class Craps:
    name = "craps"
    table_type = CrapsTable

    def open(self, house: House, command: actions.Command | None, now: float) -> CrapsTable:
        asked = command if isinstance(command, actions.Join) else actions.Join()
        return CrapsTable(
            rules=CrapsRules(name=asked.rules or "standard", min_bet=house.min_bet, max_bet=house.max_bet),
            closes_at=now + TABLE_IDLE_SECONDS,
        )

    def apply(self, table: CrapsTable, action: actions.Action, moment: Moment) -> Transition:
        return CrapsDealer(table, moment).apply(action)


CRAPS: Game = Craps()
