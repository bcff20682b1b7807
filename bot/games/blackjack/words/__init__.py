"""How a blackjack table is shown."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from bot.core.actions import Command, PlaceBets
from bot.core.refusal import Refusal
from bot.games.blackjack.rules.badges import MANY_CARDS
from bot.games.blackjack.rules.bets import MAIN_BET, Bet, Hand
from bot.games.blackjack.rules.cards import RANKS, SUITS
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.blackjack.rules.table import BlackjackTable, Dealt, Peeked
from bot.games.blackjack.words import controls, voice
from bot.games.blackjack.words import scenes as pictures
from bot.games.blackjack.words.coaching import TIPS
from bot.games.blackjack.words.hint import hint_page
from bot.games.blackjack.words.rules_card import blackjack_rules, in_brief
from bot.language import N_, _, bet_label, cards_label
from bot.service.views import TableView
from bot.text.badges import Badge
from bot.text.formatting import ChipName, in_order
from bot.text.message import Card
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Page

_RECENT_SHOWN = 6


class BlackjackWords(GameWords):
    game = BLACKJACK
    title = N_("Blackjack")
    guide = N_(
        "Come nearer to 21 than the dealer, without going over. Pictures count 10, and an ace 1 or 11.\n"
        "1. `/blackjack join` opens the table. Tap **Bet**, then **Deal**.\n"
        "2. **Hit** takes a card, and **Stand** keeps your hand. **Hint** shows what each move is worth.\n"
        "\nEveryone plays at once. `/blackjack rules` explains doubles, splits and insurance."
    )
    examples = ""
    sentences = sentences_in(__name__)
    badges: ClassVar[Mapping[str, Badge]] = {
        "blackjack.natural": Badge("🃏", N_("Natural"), N_("for a winning blackjack")),
        "blackjack.five_cards": Badge(
            "🖐️", N_("Handful"), N_("for a win with {number} or more cards"), MANY_CARDS
        ),
        "blackjack.split": Badge("✌️", N_("Divide and conquer"), N_("for winning every hand of a split")),
    }
    house_moves: ClassVar[Mapping[str, str]] = {
        "deal": N_("Time ran out, so the timer called the deal for {players}."),
        "decline": N_("Time ran out, so the timer declined insurance for {players}."),
        "stand": N_("Time ran out, so the timer stood for {players}."),
    }
    tips = TIPS
    keypad = staticmethod(controls.keypad)
    menu = staticmethod(controls.menu)
    hands = staticmethod(voice.hands)
    headline = staticmethod(voice.headline)
    status = staticmethod(voice.status)
    tell = staticmethod(voice.tell)
    table_picture = staticmethod(pictures.table_picture)
    result_picture = staticmethod(pictures.result_picture)
    changes: ClassVar[Mapping[str, Callable[[str], Command]]] = {
        "stake": lambda amount: PlaceBets(amount, MAIN_BET)
    }

    def greeting(self, view: TableView) -> str:
        return (
            _("Welcome! Tap **Bet**, or type `/bet`.")
            + f"\n-# {in_brief(view.table_as(BlackjackTable).rules)}"
        )

    def recent(self, view: TableView) -> str:
        return in_order(
            [bet_label(count) for count in view.table_as(BlackjackTable).recent[-_RECENT_SHOWN:]], ", "
        )

    def turn_began(self, view: TableView) -> bool:
        return any(isinstance(event, Dealt | Peeked) for event in view.events)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        return blackjack_rules(view.table_as(BlackjackTable).rules)

    def page(self, view: TableView, name: str) -> Page | None:
        if name != controls.HINT_PAGE:
            return None
        try:
            return hint_page(view)
        except Refusal as refusal:
            # The page is written again after each change, when a refusal would leave the old advice up.
            return Page(_(str(self.sentences[refusal.code])), (), takes_bets=False)

    def outcome(self, label: str) -> str:
        hand = label.removeprefix("dealer ")
        return cards_label(label) if hand == label else _("dealer {hand}", hand=bet_label(hand))

    def remark(self, bet: Bet) -> str:
        return _("doubled") if isinstance(bet, Hand) and bet.has_doubled else ""

    def explain_draw(self, position: int) -> list[str]:
        suit, rank = divmod(position, len(RANKS))
        return [
            _(
                "Counting from 0, {position} ÷ {ranks} gives suit {suit} of {suits}, "
                "and leaves rank {rank} of A, 2 to 10, J, Q, K.",
                position=position,
                ranks=len(RANKS),
                suit=suit,
                suits=cards_label(" ".join(SUITS)),
                rank=rank,
            )
        ]
