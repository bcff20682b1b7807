"""High card as the casino sees it."""

from dataclasses import replace

from bot.core.actions import COMMON_MOVES
from bot.core.game import Game
from bot.core.marks import N_
from bot.core.settings import Rules, Setting, Takes
from bot.core.table import TABLE_IDLE_SECONDS
from tests.toy_game.highcard.rules.dealer import HighCardDealer
from tests.toy_game.highcard.rules.table import CARDS, HighCardTable, Show, Swap

SWAPS = Setting(
    "high_card_swaps",
    Takes.NUMBER,
    1,
    group=N_("High card"),
    bounds=(0, 3),
    label=N_("Swaps"),
    help=N_("How many cards a player may swap."),
)


class HighCard(Game):
    name = "highcard"
    table_type = HighCardTable
    house_rules = (SWAPS,)
    moves = COMMON_MOVES | {"swap": Swap(), "show": Show()}

    def open(self, settings, command, now):
        rules = Rules(name="standard", min_bet=settings.min_bet, max_bet=settings.max_bet)
        return HighCardTable(rules=rules, swaps_allowed=settings[SWAPS], closes_at=now + TABLE_IDLE_SECONDS)

    def apply(self, table, action, moment):
        return HighCardDealer(table, moment).apply(action)

    def outcomes(self, rule_set):
        return CARDS

    def legal_moves(self, table, seat):
        return table.legal_moves(seat)

    def conceal(self, table, viewer):
        return replace(table, hidden=None)

    def reveal(self, table, draws):
        return replace(table, hidden=draws[0][-1])

    def step(self, table, seat):
        return table.moves_made


HIGH_CARD = HighCard()
