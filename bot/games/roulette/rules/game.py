"""Roulette, as the service sees it."""

import re
from collections.abc import Mapping

from bot.core import actions
from bot.core.actions import COMMON_MOVES
from bot.core.bets import Offer
from bot.core.game import GameWithOdds, Moment, Transition
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings, chosen
from bot.core.table import TABLE_IDLE_SECONDS, Seat
from bot.games.roulette.rules.badges import BADGES
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.dealer import RouletteDealer
from bot.games.roulette.rules.lessons import LESSONS
from bot.games.roulette.rules.model import RouletteModel
from bot.games.roulette.rules.offers import offers
from bot.games.roulette.rules.rule_sets import (
    HOUSE_RULES,
    LOCK_MODE,
    MODE,
    RULE_SET,
    RULE_SETS,
    Mode,
    RouletteRules,
)
from bot.games.roulette.rules.table import Clear, Double, Join, RouletteTable, Spin
from bot.games.roulette.rules.talk import RouletteLingo
from bot.games.roulette.rules.wheel import DOUBLE_ZERO, label


class Roulette(GameWithOdds):
    name = "roulette"
    has_turns = True
    saves_bets = True
    table_type = RouletteTable
    lessons = LESSONS
    lingo = RouletteLingo()
    badges = BADGES
    next_usage = "`next 17` for a pocket (0, 00 or 1 to 36)"
    rule_sets = tuple(RULE_SETS)
    house_rules = HOUSE_RULES
    moves: Mapping[str, actions.Command] = {
        **COMMON_MOVES,
        "spin": Spin(),
        "double": Double(),
        "clear": Clear(),
    }

    def model(self, settings: GuildSettings, rule_set: str | None = None) -> RouletteModel:
        return RouletteModel(RouletteRules.of(settings, rule_set))

    def open(self, settings: GuildSettings, command: actions.Command | None, now: float) -> RouletteTable:
        rule_set = command.rules if isinstance(command, actions.Join) else None
        mode = command.mode if isinstance(command, Join) else None
        rule_set = chosen(rule_set, settings[RULE_SET], locked=settings.lock_rules, option="rules")
        if settings[LOCK_MODE] and settings[MODE] is None and mode is not None:
            raise Refusal("roulette.mode_locked")
        if isinstance(command, actions.OpenShared) and settings[MODE] is None and not settings[LOCK_MODE]:
            mode = Mode.SHARED
        return RouletteTable(
            rules=self.model(settings, rule_set).rules,
            mode=Mode(chosen(mode, settings[MODE] or Mode.TURNS, locked=settings[LOCK_MODE], option="mode")),
            mode_chosen=settings[MODE] is not None or mode is not None,
            closes_at=now + TABLE_IDLE_SECONDS,
        )

    def can_make_afresh(self, table: RouletteTable, bet: Bet) -> bool:
        return not bet.in_prison

    def label(self, outcome: int) -> str:
        return label(outcome)

    def read_next(self, text: str) -> list[int]:
        if text == "00":
            return [DOUBLE_ZERO]
        return [int(text)] if re.fullmatch("[12]?[0-9]|3[0-6]", text) else []

    def legal_moves(self, table: RouletteTable, seat: Seat[Bet] | None) -> set[str]:
        if table.turn not in (None, seat and seat.account):
            return set()
        if seat is None:
            return {"bet"}
        needs = {"undo": seat.undo, "rebet": seat.last_bets, "spin": table.may_call_round(seat)}
        if any(not wager.bet.in_prison for wager in seat.wagers):
            needs["double"] = needs["clear"] = seat.wagers
        return {"bet", *(verb for verb, has in needs.items() if has)}

    def offers(self, table: RouletteTable, seat: Seat[Bet] | None) -> list[Offer]:
        return offers(table.rules)

    def apply(self, table: RouletteTable, action: actions.Action, moment: Moment) -> Transition:
        return RouletteDealer(table, moment).apply(action)


ROULETTE = Roulette()
