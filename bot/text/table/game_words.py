"""What a front end asks of each game: its words, its buttons and its pictures."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Literal, NamedTuple

from bot.core.actions import Command
from bot.core.bets import Offer
from bot.core.events import Event
from bot.core.game import Game
from bot.core.lessons import Lesson
from bot.core.refusal import Sentence
from bot.core.table import Seat
from bot.language import _, bet_label, ngettext
from bot.odds.runs import Run
from bot.service.views import TableView
from bot.service.wallets.coaching import lessons_for
from bot.store.records import Player
from bot.text.badges import Badge
from bot.text.formatting import ChipName, as_label, short_name
from bot.text.message import Card, Style
from bot.text.table.contest import contest_words

# Tables, bets and results are each game's own.
# ruff: noqa: ANN401

ResultKind = Literal["spin", "throw", "round"]
"""What one result of a game is called. It is never shown: it picks one of three whole sentences."""


class Key(NamedTuple):
    """A button, or an option of a menu, before it is tied to a table."""

    label: str
    """Already translated, so make a key when it is shown and not at import."""
    verb: str
    enabled: bool = True
    style: Style = Style.PLAIN
    arguments: tuple[str, ...] = ()

    @classmethod
    def bet(cls, name: str, label: str = "", *, enabled: bool = True, style: Style = Style.PLAIN) -> "Key":
        """Make a key that places a bet. It shows the bet's own label, unless it is given another."""
        return cls(label or as_label(bet_label(name)), "bet", enabled, style, (name,))

    @classmethod
    def page(cls, name: str, label: str, style: Style = Style.PLAIN) -> "Key":
        """Make a key that opens one of the game's pages."""
        return cls(label, "page", style=style, arguments=(name,))

    @classmethod
    def change(cls, label: str, change: str, bet: str) -> "Key":
        """Make a key that does one of the game's `changes` to a bet that is up."""
        return cls(label, "change", arguments=(change, bet))


Keypad = Sequence[Sequence[Key]]


class Page(NamedTuple):
    """Controls that do not fit on the card, shown in private."""

    title: str
    keys: Keypad
    """A page has room for four rows, of which the menu takes one."""
    menu: Sequence[Key] = ()
    takes_bets: bool = True
    """Whether the page has bets, and so reminds the player of their chip size."""


class PendingPicture(NamedTuple):
    """A picture still to be drawn. `draw` is sent to a worker process."""

    name: str
    draw: "partial[bytes]"
    alt: str

    def is_same(self, other: "PendingPicture") -> bool:
        return (self.draw.func, self.draw.args) == (other.draw.func, other.draw.args)


class GameWords(ABC):
    """How a game is put into words. Every method returns words that are already translated.

    Mark `title`, `guide` and `examples` with `N_`. Whoever shows one translates it: `_(words.title)`.
    """

    game: Game
    title: str
    guide: str
    """The text of /help, which teaches the game in one screen. Its first line says what the game is."""
    examples: str
    """Bets to show as examples in the form. It is empty if the game has only one bet."""
    result_kind: ResultKind = "round"
    sentences: Mapping[str, Sentence]
    """The sentences of the game's own refusals, by code."""
    badges: ClassVar[Mapping[str, Badge]] = {}
    """The words of the game's badges, by name."""
    changes: ClassVar[Mapping[str, Callable[[str], Command]]] = {}
    """What a button can do to a bet that is up. Each takes the bet's name."""
    tips: ClassVar[Mapping[Lesson, Callable[[Any, Seat[Any]], str]]] = {}
    """What to tell a newcomer for each of the game's lessons. Each takes the table and their seat."""

    house_moves: ClassVar[Mapping[str, str]] = {}
    """For each move that the game's timers make, the sentence that says so of some `{players}`."""

    def results(self, count: int) -> str:
        """Count results by the game's word for one: "3 spins"."""
        if self.result_kind == "spin":
            return ngettext("{count} spin", "{count} spins", count)
        if self.result_kind == "throw":
            return ngettext("{count} throw", "{count} throws", count)
        return ngettext("{count} round", "{count} rounds", count)

    @abstractmethod
    def greeting(self, view: TableView) -> str:
        """Welcome the players to a new table, and say how to start."""

    @abstractmethod
    def headline(self, played: Any, view: TableView) -> str:
        """Call a result as the dealer would, with its plain facts, in one line."""

    @abstractmethod
    def status(self, view: TableView) -> list[str]:
        """Say where the game stands, and what it waits for, in a line or two."""

    @abstractmethod
    def rules(self, view: TableView, chips: ChipName) -> Card:
        """List every bet, how to type it and what it pays."""

    @abstractmethod
    def keypad(self, table: Any, legal: Collection[str]) -> Keypad:
        """Return the card's keys, in up to three rows of four.

        Give those that the moment calls for. A key that comes and goes belongs at the end of its row, so
        that no other moves under a player's thumb.
        """

    def more_keys(self, legal: Collection[str]) -> list[Key]:
        """Return the keys that are seldom needed, and so are under **More**."""
        return []

    def tell(self, event: Event, view: TableView) -> str | None:
        """Put one of the game's own events in words."""
        return None

    def turn_began(self, view: TableView) -> bool:
        """Whether the view's events hand the turn to someone, or to everyone."""
        return False

    def changes_at(self, view: TableView) -> float:
        """Return when the status or a tip will next change with no action, as when a wait is over."""
        return math.inf

    def recent(self, view: TableView) -> str:
        """List the latest results, in one short line."""
        return ""

    def menu(self, offers: Sequence[Offer]) -> list[Key]:
        """Return the options of the card's menu."""
        return [Key.bet(offer.name) for offer in offers]

    def page(self, view: TableView, name: str) -> Page | None:
        """Return the page that a `Key.page` names, for the view's actor."""
        return None

    def form_menus(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        """Return up to three menus of bets for the form, by their labels."""
        return {}

    def table_picture(self, view: TableView) -> PendingPicture | None:
        return None

    def result_picture(self, played: Any, view: TableView) -> PendingPicture | None:
        return None

    def brief(self, played: Any) -> str:
        """Write a result briefly, as one of a list."""
        return self.outcome(str(played.label))

    def outcome(self, label: str) -> str:
        """Translate the stored label of a result, or of one of its draws. Numbers and cards need nothing."""
        return label

    def remark(self, bet: Any) -> str:
        """Say in a few words what a bet's label leaves out, such as "called off"."""
        return ""

    def hands(self, seat: Seat[Any]) -> str:
        """Write out the hands that a seat holds. The table shows them in place of its chips and bets."""
        return ""

    def coach(self, view: TableView, seat: Seat[Any]) -> str:
        """Return what to tell a newcomer now, or "" for a player who knows the game."""
        return " ".join(self.tips[lesson](view.table, seat) for lesson in lessons_for(view, seat))

    def about(self, rule_set: str) -> str:
        """Say what sets a rule set apart, in a game that has several."""
        sentence = self.sentences[f"{self.game.name}.about_{rule_set}"]
        return _(str(sentence))

    def explain_draw(self, position: int) -> list[str]:
        """Explain, for a proof, how an outcome follows from its position, where that is not plain."""
        return []

    def round_lines(self, rules: Any) -> list[str]:
        """Give the odds of a round itself, in a game whose rounds take several results."""
        return []

    def run_lines(self, rules: Any, run: Run) -> list[str]:
        """Compare the rounds of a simulation with those odds."""
        return []

    def records(self, player: Player) -> list[str]:
        """Return this game's lines in a player's statistics."""
        return []


def who(view: TableView, account: int | None) -> str:
    return _("Nobody") if account is None else short_name(view.players[account].name)


def chips_of(view: TableView, seat: Seat[Any], wallet: int) -> str:
    """Write what a seat has to bet with, and say if that is a buy-in. After the game, give the wallet."""
    if seat.stack is None:
        return chips_at(view)(wallet)
    if view.table_id is None:
        return _("{chips} in the wallet", chips=chips_at(view)(wallet))
    return _("{chips} of a buy-in", chips=chips_at(view)(seat.chips(wallet)))


def chips_at(view: TableView) -> ChipName:
    return contest_words(view).chips if view.table.contest else ChipName.of(view.settings)
