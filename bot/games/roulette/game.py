"""Roulette, as the service sees it."""

from bot.core import actions
from bot.core.bets import Offer
from bot.core.game import Game, Moment, Transition
from bot.core.house import House, chosen
from bot.core.refusal import Refusal
from bot.core.table import TABLE_IDLE_SECONDS, Seat
from bot.games.roulette.bets import Bet
from bot.games.roulette.dealer import RouletteDealer
from bot.games.roulette.model import RouletteModel
from bot.games.roulette.offers import offers
from bot.games.roulette.rules import RULE_SETS, RouletteRules
from bot.games.roulette.table import Join, Mode, RouletteTable


class Roulette:
    name = "roulette"
    table_type = RouletteTable
    lessons = 0
    rule_sets = tuple(RULE_SETS)

    def model(self, house: House, rule_set: str | None = None) -> RouletteModel:
        return RouletteModel(
            RouletteRules(
                name=rule_set or house.roulette_rules,
                turn_seconds=house.turn_seconds,
                countdown_seconds=house.countdown_seconds,
                min_bet=house.min_bet,
                max_bet=house.max_bet,
                payouts=tuple(sorted(house.payouts.get(self.name, {}).items())),
            )
        )

    def open(self, house: House, command: actions.Command | None, now: float) -> RouletteTable:
        rule_set = command.rules if isinstance(command, actions.Join) else None
        mode = command.mode if isinstance(command, Join) else None
        rule_set = chosen(rule_set, house.roulette_rules, locked=house.lock_rules, option="rules")
        if house.lock_mode and house.mode is None and mode is not None:
            raise Refusal(
                "An admin has locked this server's tables to choose their own mode. Join without `mode`."
            )
        return RouletteTable(
            rules=self.model(house, rule_set).rules,
            mode=Mode(chosen(mode, house.mode or Mode.TURNS, locked=house.lock_mode, option="mode")),
            mode_chosen=house.mode is not None or mode is not None,
            closes_at=now + TABLE_IDLE_SECONDS,
        )

    def offers(self, table: RouletteTable, seat: Seat[Bet] | None) -> list[Offer]:
        return offers(table.rules)

    def apply(self, table: RouletteTable, action: actions.Action, moment: Moment) -> Transition:
        return RouletteDealer(table, moment).apply(action)


ROULETTE: Game = Roulette()
