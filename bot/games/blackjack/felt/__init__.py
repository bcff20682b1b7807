"""Blackjack, as the felt sees it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.core.events import PlayerResult
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.blackjack.felt.boards import low_board, short_board, tall_board, wide_board
from bot.games.blackjack.felt.hands import dealers_hand, players_hand
from bot.games.blackjack.rules.bets import MAIN_BET, Bet, Hand, Insurance
from bot.games.blackjack.rules.house_rules import (
    DEAL_SECONDS,
    MOVE_SECONDS,
    WIN,
    BlackjackRules,
    insurance_for,
)
from bot.games.blackjack.rules.table import BlackjackTable, Phase, Showdown, current_hand, hands_of
from bot.games.blackjack.words import BlackjackWords
from bot.games.blackjack.words.hint import hint_page
from bot.games.blackjack.words.labels import move_label
from bot.games.blackjack.words.rules_card import in_brief
from bot.language import _, pgettext, ratio
from bot.service.views import TableView
from bot.text.formatting import prize_in_words
from bot.web.felt.board import BetShown, FeltLayout, Reply
from bot.web.felt.game import GameFelt
from bot.web.felt.protocol import Countdown, HandShown, Token

_PROMPTS = (
    (("insure", "I", ""), ("decline", "N", "")),
    (("double", "D", "lesser"), ("split", "P", "lesser"), ("hit", "H", "go"), ("stand", "S", "stop")),
)
"""The verb, the keyboard's key and the look of each reply."""


class BlackjackFelt(GameFelt):
    words = BlackjackWords()

    def layout(self, rules: BlackjackRules) -> FeltLayout:
        terms = _(
            "pays {win}, or {blackjack} for a blackjack. Bet {least} to {most}",
            win=prize_in_words(WIN),
            blackjack=ratio(rules.pays("blackjack")),
            least=rules.min_bet,
            most=rules.max_bet,
        )
        return FeltLayout(
            about=_("Come nearer to 21 than the dealer, without going over.") + f" {in_brief(rules)}",
            bets={MAIN_BET: BetShown(terms=terms, is_personal=True)},
            tall=[tall_board(rules)],
            wide=[wide_board(rules)],
            low=[low_board(rules)],
            short=[short_board(rules)],
            moves={"undo": _("Undo"), "clear": _("Clear"), "rebet": _("Rebet"), "deal": _("Deal")},
            prompts=[
                [Reply(verb, move_label(verb), key, look) for verb, key, look in row] for row in _PROMPTS
            ],
            has_hint=True,
            side_bets=[Insurance.name],
        )

    def status(self, view: TableView) -> str:
        table, seat = view.table_as(BlackjackTable), view.own_seat
        if seat is None or not seat.wagers:
            return _("Place your bet") if table.phase is Phase.BETTING else _("Bet when this round ends")
        if table.phase is Phase.BETTING:
            return _("Waiting for the others") if seat.ready else _("Add chips, or deal")
        if not table.awaiting(seat.account):
            return _("Waiting for the others")
        if table.phase is Phase.INSURANCE:
            return _("Insure for {stake}?", stake=insurance_for(seat.staked))
        hands, current = hands_of(seat), current_hand(seat)
        if current and len(hands) > 1:
            return _("Your move: hand {number} of {hands}", number=hands.index(current) + 1, hands=len(hands))
        return _("Your move")

    def countdowns(self, table: BlackjackTable) -> list[Countdown]:
        if table.awaited:
            return [Countdown(_("They have"), max(one.until for one in table.awaited), MOVE_SECONDS)]
        return [] if table.deals_at is None else [Countdown(_("Deals in"), table.deals_at, DEAL_SECONDS)]

    def own_countdowns(self, table: BlackjackTable) -> Mapping[int, Countdown]:
        return {one.account: Countdown(_("You have"), one.until, MOVE_SECONDS) for one in table.awaited}

    def stage(self, table: BlackjackTable) -> object:
        """One player's move changes nothing for the others."""
        return replace(table, seats=(), awaited=(), step=0, closes_at=0)

    def recent(self, table: BlackjackTable) -> list[Token]:
        endings = {
            "bust": Token(_("Bust"), "green"),
            "blackjack": Token(pgettext("short for blackjack", "BJ"), "red"),
        }
        return [endings.get(count, Token(count, "black")) for count in table.recent]

    def spot_of(self, bet_name: str) -> str:
        """Every hand lies on the one betting box, though its name is its cards."""
        return bet_name if bet_name == Insurance.name else MAIN_BET

    def closed(self, view: TableView) -> Mapping[str, Refusal]:
        return (
            {}
            if view.table_as(BlackjackTable).phase is Phase.BETTING
            else {MAIN_BET: Refusal("blackjack.round_in_play")}
        )

    def barred(self, view: TableView) -> Collection[str]:
        if (seat := view.own_seat) is None:
            return ()
        costs = {"insure": insurance_for(seat.staked)}
        if hand := current_hand(seat):
            costs |= {"double": hand.stake, "split": hand.stake}
        return [verb for verb, cost in costs.items() if cost > seat.chips(view.funds(seat.account))]

    def hint(self, view: TableView) -> str:
        return hint_page(view).title

    def hands(self, seat: Seat[Bet]) -> Sequence[HandShown]:
        current = current_hand(seat)
        return [players_hand(wager, in_play=wager is current) for wager in hands_of(seat) if wager.bet.cards]

    def settled_hands(self, player: PlayerResult) -> Sequence[HandShown]:
        return [
            players_hand(bet.wager, net=bet.net) for bet in player.bets if isinstance(bet.wager.bet, Hand)
        ]

    def house(self, table: BlackjackTable) -> HandShown | None:
        return dealers_hand(table.dealer[:1]) if table.dealer else None

    def house_play(self, played: Showdown) -> Sequence[HandShown]:
        return [dealers_hand(played.dealer[: last + 1]) for last in range(len(played.dealer))]
