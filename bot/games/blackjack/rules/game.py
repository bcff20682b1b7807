"""Blackjack, as the service sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core import actions
from bot.core.actions import COMMON_MOVES
from bot.core.bets import Offer, Wager
from bot.core.game import GameWithOdds, Moment, Transition
from bot.core.settings import GuildSettings
from bot.core.table import TABLE_IDLE_SECONDS, Seat
from bot.games.blackjack.rules.badges import BADGES
from bot.games.blackjack.rules.bets import FIRST_HAND, MAIN_BET, Bet, Hand
from bot.games.blackjack.rules.cards import RANKS, SUITS, Card
from bot.games.blackjack.rules.dealer import BlackjackDealer
from bot.games.blackjack.rules.house_rules import (
    HOUSE_RULES,
    WIN,
    BlackjackRules,
    Option,
    options_for,
)
from bot.games.blackjack.rules.lessons import LESSONS
from bot.games.blackjack.rules.model import BlackjackModel
from bot.games.blackjack.rules.strategy import stakes_on, without_limits
from bot.games.blackjack.rules.table import (
    BlackjackTable,
    Choose,
    Clear,
    Deal,
    Decline,
    Insure,
    Phase,
    current_hand,
    hands_of,
)
from bot.games.blackjack.rules.talk import BlackjackLingo, CloseBlackjackLingo


class Blackjack(GameWithOdds):
    name = "blackjack"
    table_type = BlackjackTable
    lingo = BlackjackLingo()
    close_lingo = CloseBlackjackLingo()
    lessons = LESSONS
    badges = BADGES
    next_usage = "`next cards 10 A K` for cards in the order dealt (A, 2 to 10, J, Q or K)"
    house_rules = HOUSE_RULES
    moves: Mapping[str, actions.Command] = {
        **COMMON_MOVES,
        **{option.value: Choose(option) for option in Option},
        "deal": Deal(),
        "clear": Clear(),
        "insure": Insure(),
        "decline": Decline(),
    }

    def open(self, settings: GuildSettings, command: actions.Command | None, now: float) -> BlackjackTable:
        return BlackjackTable(rules=BlackjackRules.of(settings), closes_at=now + TABLE_IDLE_SECONDS)

    def apply(self, table: BlackjackTable, action: actions.Action, moment: Moment) -> Transition:
        return BlackjackDealer(table, moment).apply(action)

    def model(self, settings: GuildSettings, rule_set: str | None = None) -> BlackjackModel:
        return BlackjackModel(without_limits(BlackjackRules.of(settings)))

    def main_bet(self) -> str:
        return MAIN_BET

    def first_stake(self, wager: Wager[Bet]) -> int:
        if not isinstance(wager.bet, Hand):
            return wager.stake
        # The first hand keeps its number through every split.
        return wager.stake // stakes_on(wager.bet) if wager.bet.spot == FIRST_HAND else 0

    def read_next(self, text: str) -> list[Card]:
        word, *ranks = text.upper().split() or [""]
        if word not in ("CARD", "CARDS") or not set(ranks) <= set(RANKS):
            return []
        return [rank + SUITS[index % len(SUITS)] for index, rank in enumerate(ranks)]

    def legal_moves(self, table: BlackjackTable, seat: Seat[Bet] | None) -> set[str]:
        if table.phase is Phase.BETTING:
            if seat is None:
                return {"bet"}
            may_deal = table.may_call_round(seat)
            needs = {"undo": seat.undo, "rebet": seat.last_bets, "clear": seat.wagers, "deal": may_deal}
            return {"bet", *(verb for verb, has in needs.items() if has)}
        if seat is None or not table.awaiting(seat.account):
            return set()
        if table.phase is Phase.INSURANCE:
            return {"insure", "decline"}
        wager = current_hand(seat)
        return set(map(str, options_for(wager.bet, len(hands_of(seat))))) if wager else set()

    def offers(self, table: BlackjackTable, seat: Seat[Bet] | None) -> list[Offer]:
        rules = table.rules
        return [Offer.of_one(FIRST_HAND, WIN, rules.pays("blackjack"), (rules.min_bet, rules.max_bet))]

    def conceal(self, table: BlackjackTable, viewer: int | None) -> BlackjackTable:
        return replace(table, dealer=table.dealer[:1]) if len(table.dealer) > 1 else table

    def reveal(self, table: BlackjackTable, draws: Sequence[Sequence[Card]]) -> BlackjackTable:
        """Put back the hole card, which is the last card of the deal."""
        return replace(table, dealer=(table.dealer[0], draws[0][-1])) if table.dealer else table

    def step(self, table: BlackjackTable, seat: Seat[Bet] | None) -> int:
        awaited = table.awaiting(seat.account) if seat else None
        return awaited.step if awaited else table.step


BLACKJACK = Blackjack()
