"""Craps, as the service sees it."""

import re
from collections.abc import Mapping

from bot.core import actions
from bot.core.actions import COMMON_MOVES
from bot.core.bets import Offer
from bot.core.game import GameWithOdds, Moment, Transition
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings, chosen
from bot.core.table import TABLE_IDLE_SECONDS, Seat
from bot.games.craps.rules.badges import BADGES
from bot.games.craps.rules.bets import Bet
from bot.games.craps.rules.dealer import CrapsDealer
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.kinds import KINDS
from bot.games.craps.rules.lessons import LESSONS
from bot.games.craps.rules.model import CrapsModel
from bot.games.craps.rules.names import EVERYTHING
from bot.games.craps.rules.offers import NO_SEAT, can_rebet, is_legal, offers, open_odds
from bot.games.craps.rules.rule_sets import (
    BETTING_SECONDS,
    FIELD_TRIPLE,
    HOUSE_RULES,
    RULE_SET,
    RULE_SETS,
    SHOOTER_SECONDS,
    TRIPLED_FIELD,
    CrapsRules,
)
from bot.games.craps.rules.table import CrapsTable, MaxOdds, Ready, Roll, TakeDown
from bot.games.craps.rules.talk import CrapsLingo


class Craps(GameWithOdds):
    name = "craps"
    has_turns = True
    saves_bets = True
    table_type = CrapsTable
    lessons = LESSONS
    lingo = CrapsLingo()
    badges = BADGES
    next_usage = "`next 3 4` for two dice (1 to 6 each)"
    rule_sets = tuple(RULE_SETS)
    house_rules = HOUSE_RULES
    moves: Mapping[str, actions.Command] = {
        **COMMON_MOVES,
        "roll": Roll(),
        "ready": Ready(),
        "odds": MaxOdds(),
        "down": TakeDown(EVERYTHING),
    }

    def model(self, settings: GuildSettings, rule_set: str | None = None) -> CrapsModel:
        return CrapsModel(CrapsRules.of(settings, rule_set))

    def open(self, settings: GuildSettings, command: actions.Command | None, now: float) -> CrapsTable:
        asked = command.rules if isinstance(command, actions.Join) else None
        rule_set = chosen(asked, settings[RULE_SET], locked=settings.lock_rules, option="rules")
        return CrapsTable(rules=self.model(settings, rule_set).rules, closes_at=now + TABLE_IDLE_SECONDS)

    def check_settings(self, settings: GuildSettings) -> None:
        if settings[BETTING_SECONDS] >= settings[SHOOTER_SECONDS]:
            raise Refusal("craps.shooter_too_hurried")
        own = settings.payouts.get(self.name, {})
        if settings[FIELD_TRIPLE] and any(
            own.get(name, pays) != pays for name, pays in TRIPLED_FIELD.items()
        ):
            raise Refusal("craps.field_triple_disagrees")

    def can_make_afresh(self, table: CrapsTable, bet: Bet) -> bool:
        return bet.marks is None and is_legal(bet, table.stage, NO_SEAT)

    def label(self, outcome: Throw) -> str:
        return outcome.label

    def read_next(self, text: str) -> list[Throw]:
        return [Throw(*map(int, text.split()))] if re.fullmatch("[1-6] [1-6]", text) else []

    def legal_moves(self, table: CrapsTable, seat: Seat[Bet] | None) -> set[str]:
        may_throw = table.turn in (None, seat and seat.account)
        legal = {"bet": True, "roll": may_throw}
        if seat:
            legal |= {
                "odds": bool(open_odds(seat, table.rules)),
                "undo": bool(seat.undo),
                "rebet": can_rebet(table, seat),
                "down": any(not KINDS[wager.bet.kind].is_locked(wager.bet) for wager in seat.wagers),
                "ready": seat.active and not seat.ready and not may_throw,
            }
        return {verb for verb, is_allowed in legal.items() if is_allowed}

    def offers(self, table: CrapsTable, seat: Seat[Bet] | None) -> list[Offer]:
        return offers(table, seat)

    def apply(self, table: CrapsTable, action: actions.Action, moment: Moment) -> Transition:
        return CrapsDealer(table, moment).apply(action)


CRAPS = Craps()
