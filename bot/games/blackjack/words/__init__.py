"""How a blackjack table is shown."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import ClassVar

from bot.core.actions import Command, PlaceBets
from bot.core.bets import Offer
from bot.core.events import Event
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.games.blackjack.rules.badges import MANY_CARDS
from bot.games.blackjack.rules.bets import MAIN_BET, Bet, Hand
from bot.games.blackjack.rules.cards import RANKS, SUITS
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.blackjack.rules.table import BlackjackTable, Dealt, Peeked, Showdown
from bot.games.blackjack.words import controls, voice
from bot.games.blackjack.words import scenes as pictures
from bot.games.blackjack.words.hint import hint_page
from bot.games.blackjack.words.rules_card import blackjack_rules, in_brief
from bot.language import N_
from bot.service.views import TableView
from bot.text.badges import Badge
from bot.text.formatting import ChipName, in_order
from bot.text.message import Card
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Key, Keypad, Page, PendingPicture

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
    result_kind = "round"
    sentences = sentences_in(__name__)
    badges: ClassVar[Mapping[str, Badge]] = {
        "blackjack.natural": Badge("🃏", N_("Natural"), N_("for a winning blackjack")),
        "blackjack.five_cards": Badge(
            "🖐️", N_("Handful"), N_("for a win with {number} or more cards"), MANY_CARDS
        ),
        "blackjack.split": Badge("✌️", N_("Divide and conquer"), N_("for winning every hand of a split")),
    }
    changes: ClassVar[Mapping[str, Callable[[str], Command]]] = {
        "stake": lambda amount: PlaceBets(amount, MAIN_BET)
    }

    def greeting(self, view: TableView) -> str:
        return f"Welcome! Tap **Bet**, then **Deal**.\n-# {in_brief(_table(view).rules)}"

    def tell(self, event: Event, view: TableView) -> str | None:
        return voice.tell(event, view)

    def headline(self, played: Showdown, view: TableView) -> str:
        return voice.headline(played)

    def status(self, view: TableView) -> list[str]:
        return voice.status(view, _table(view))

    def recent(self, view: TableView) -> str:
        return in_order(_table(view).recent[-_RECENT_SHOWN:], ", ")

    def turn_began(self, view: TableView) -> bool:
        return any(isinstance(event, Dealt | Peeked) for event in view.events)

    def rules(self, view: TableView, chips: ChipName) -> Card:
        return blackjack_rules(_table(view).rules)

    def keypad(self, table: BlackjackTable, legal: Collection[str]) -> Keypad:
        return controls.keypad(legal)

    def menu(self, offers: Sequence[Offer]) -> list[Key]:
        return controls.menu(offers)

    def page(self, view: TableView, name: str) -> Page | None:
        if name != controls.HINT_PAGE:
            return None
        try:
            return hint_page(view)
        except Refusal as refusal:
            # The page is written again after each change, when a refusal would leave the old advice up.
            return Page(str(self.sentences[refusal.code]), (), takes_bets=False)

    def remark(self, bet: Bet) -> str:
        return "doubled" if isinstance(bet, Hand) and bet.has_doubled else ""

    def hands(self, seat: Seat[Bet]) -> str:
        return voice.hands(seat)

    def table_picture(self, view: TableView) -> PendingPicture:
        return pictures.table_picture(view)

    def result_picture(self, played: Showdown, view: TableView) -> PendingPicture:
        return pictures.result_picture(played, view)

    def explain_draw(self, position: int) -> list[str]:
        suit, rank = divmod(position, len(RANKS))
        return [
            f"Counting from 0, {position} ÷ {len(RANKS)} gives suit {suit} of {' '.join(SUITS)}, "
            f"and leaves rank {rank} of A, 2 to 10, J, Q, K."
        ]


def _table(view: TableView) -> BlackjackTable:
    assert isinstance(view.table, BlackjackTable)
    return view.table
