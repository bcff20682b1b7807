"""Craps, as the service sees it."""

from bot.core import actions
from bot.core.bets import Offer
from bot.core.game import Game, Moment, Transition
from bot.core.house import House, chosen
from bot.core.table import TABLE_IDLE_SECONDS, Seat
from bot.games.craps.bets import Bet
from bot.games.craps.dealer import CrapsDealer
from bot.games.craps.model import CrapsModel
from bot.games.craps.offers import offers
from bot.games.craps.rules import FIELD_TRIPLE, RULE_SETS, CrapsRules
from bot.games.craps.table import CrapsTable


class Craps:
    name = "craps"
    table_type = CrapsTable
    lessons = 12
    rule_sets = tuple(RULE_SETS)

    def model(self, house: House, rule_set: str | None = None) -> CrapsModel:
        payouts = house.payouts.get(self.name, {}) | (FIELD_TRIPLE if house.field_triple else {})
        return CrapsModel(
            CrapsRules(
                name=rule_set or house.craps_rules,
                min_bet=house.min_bet,
                max_bet=house.max_bet,
                payouts=tuple(sorted(payouts.items())),
                betting_seconds=house.betting_seconds,
                shooter_seconds=house.shooter_seconds,
                odds_multiple=house.odds_multiple,
                shooter_must_bet=house.shooter_must_bet,
            )
        )

    def open(self, house: House, command: actions.Command | None, now: float) -> CrapsTable:
        asked = command.rules if isinstance(command, actions.Join) else None
        rule_set = chosen(asked, house.craps_rules, locked=house.lock_rules, option="rules")
        return CrapsTable(rules=self.model(house, rule_set).rules, closes_at=now + TABLE_IDLE_SECONDS)

    def offers(self, table: CrapsTable, seat: Seat[Bet] | None) -> list[Offer]:
        return offers(table, seat)

    def apply(self, table: CrapsTable, action: actions.Action, moment: Moment) -> Transition:
        return CrapsDealer(table, moment).apply(action)


CRAPS: Game = Craps()
