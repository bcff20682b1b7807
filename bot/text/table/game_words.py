"""What a front end asks of each game: its words, its buttons and its pictures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from bot.core.actions import Command
from bot.core.bets import Offer
from bot.core.events import Event
from bot.core.game import Game
from bot.core.refusal import Sentence
from bot.core.table import Seat
from bot.service.views import TableView
from bot.store.records import Player
from bot.text.badges import Badge
from bot.text.formatting import ChipName, short_name
from bot.text.message import Card, Style

# Tables, bets and results are each game's own.
# ruff: noqa: ANN401

TOURNAMENT_CHIPS = ChipName("tournament chips", "tournament chip")


class Key(NamedTuple):
    """A button, or an option of a menu, before it is tied to a table."""

    label: str
    verb: str
    enabled: bool = True
    style: Style = Style.PLAIN
    arguments: tuple[str, ...] = ()

    @classmethod
    def bet(cls, name: str, label: str = "", *, enabled: bool = True, style: Style = Style.PLAIN) -> "Key":
        return cls(label or name.capitalize(), "bet", enabled, style, (name,))

    @classmethod
    def page(cls, name: str, label: str, style: Style = Style.PLAIN) -> "Key":
        """Opens one of the game's pages."""
        return cls(label, "page", style=style, arguments=(name,))

    @classmethod
    def change(cls, label: str, change: str, bet: str) -> "Key":
        """Does one of the game's `changes` to a bet that is up."""
        return cls(label, "change", arguments=(change, bet))


Keypad = Sequence[Sequence[Key]]


class Page(NamedTuple):
    """Controls that do not fit on the card, shown in private."""

    title: str
    keys: Keypad
    """Up to four rows, counting the menu."""
    menu: Sequence[Key] = ()
    takes_bets: bool = True
    """If so, the player is reminded of their chip size."""


class PendingPicture(NamedTuple):
    """A picture still to be drawn. `draw` is sent to a worker process."""

    name: str
    draw: "partial[bytes]"
    alt: str

    def is_same(self, other: "PendingPicture") -> bool:
        return (self.draw.func, self.draw.args) == (other.draw.func, other.draw.args)


class GameWords(ABC):
    game: Game
    title: str
    guide: str
    """Teaches the game in one screen."""
    examples: str
    """Of bets to type in the form. Empty if the game has only one."""
    result_noun: str
    sentences: Mapping[str, Sentence]
    """For its own refusals, by code."""
    badges: ClassVar[Mapping[str, Badge]] = {}
    """For each of the game's badges, by name."""
    changes: ClassVar[Mapping[str, Callable[[str], Command]]] = {}
    """What a button can do to a bet that is up. Each takes the bet's name."""

    @abstractmethod
    def greeting(self, view: TableView) -> str:
        """Welcome the players to a new table, and say how to start."""

    @abstractmethod
    def headline(self, played: Any, view: TableView) -> str:
        """The dealer's call of a result, with its plain facts, in one line."""

    @abstractmethod
    def status(self, view: TableView) -> list[str]:
        """Where the game stands, and what it waits for, in a line or two."""

    @abstractmethod
    def rules(self, view: TableView, chips: ChipName) -> Card:
        """Every bet, how to type it and what it pays."""

    @abstractmethod
    def keypad(self, table: Any, legal: Collection[str]) -> Keypad:
        """Up to three rows of four, for the card. One that is not legal is greyed, so the rest stay put."""

    def tell(self, event: Event, view: TableView) -> str | None:
        """Put one of the game's own events in words."""
        return None

    def turn_began(self, view: TableView) -> bool:
        """Whether the view's events hand the turn to someone, or to everyone."""
        return False

    def recent(self, view: TableView) -> str:
        """The latest results, in one short line."""
        return ""

    def menu(self, offers: Sequence[Offer]) -> list[Key]:
        """What the card's menu holds."""
        return [Key.bet(offer.name) for offer in offers]

    def page(self, view: TableView, name: str) -> Page | None:
        """The page that a `Key.page` names, for the view's actor."""
        return None

    def form_menus(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        """Up to three menus for the form, by label."""
        return {}

    def table_picture(self, view: TableView) -> PendingPicture | None:
        return None

    def result_picture(self, played: Any, view: TableView) -> PendingPicture | None:
        return None

    def brief(self, played: Any) -> str:
        """A result as one of a list."""
        return str(played.label)

    def remark(self, bet: Any) -> str:
        """What a bet's name leaves out of its state, in a few words."""
        return ""

    def hands(self, seat: Seat[Any]) -> str:
        """The cards that a seat holds, if any. On the card they take the place of its chips and bets."""
        return ""

    def coach(self, view: TableView, seat: Seat[Any]) -> str:
        """The next useful thing for a newcomer to know. Empty for a player who knows the game."""
        return ""

    def explain_draw(self, position: int) -> list[str]:
        """For a proof: how an outcome follows from its position, where that is not plain."""
        return []

    def records(self, player: Player) -> list[str]:
        """This game's lines in a player's statistics."""
        return []


def who(view: TableView, account: int | None) -> str:
    return "Nobody" if account is None else short_name(view.players[account].name)


def chips_at(view: TableView) -> ChipName:
    return TOURNAMENT_CHIPS if view.table.tournament else ChipName.of(view.settings)
