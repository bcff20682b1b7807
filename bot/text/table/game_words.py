"""What a front end asks of each game: its words, its buttons and its pictures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from bot.core.bets import Offer
from bot.core.events import Event, Played
from bot.core.game import Game
from bot.core.table import Seat
from bot.service.views import TableView
from bot.store.records import Player
from bot.text.formatting import ChipName, bold
from bot.text.message import GREEN, Card, Style

# Tables, bets and results are each game's own.
# ruff: noqa: ANN401


class Key(NamedTuple):
    """A button of a table's keypad."""

    label: str
    verb: str
    enabled: bool = True
    style: Style = Style.PLAIN
    arguments: tuple[str, ...] = ()

    @classmethod
    def bet(cls, name: str, *, enabled: bool = True, style: Style = Style.PLAIN) -> "Key":
        return cls(name.capitalize(), "bet", enabled, style, (name,))


Keypad = tuple[tuple[Key, ...], ...]


class PendingPicture(NamedTuple):
    """A picture still to be drawn. `draw` is sent to a worker process."""

    name: str
    draw: Callable[[], bytes]
    alt: str


class GameWords(ABC):
    game: Game
    title: str
    guide: str
    """Teaches the game in one screen."""
    examples: str
    result_noun: str
    turn_label: str
    """Marks, in the summary of players, whose turn it is."""
    sentences: Mapping[str, str]
    """For its own refusals, by code."""

    @abstractmethod
    def greeting(self, view: TableView) -> str:
        """Welcome the players to a new table, and say how to start."""

    @abstractmethod
    def headline(self, played: Any, view: TableView) -> str:
        """The dealer's call of a result, with its plain facts, in one line."""

    @abstractmethod
    def status(self, view: TableView) -> list[str]:
        """Where the game stands, and what it waits for."""

    @abstractmethod
    def rules(self, view: TableView, chips: ChipName) -> Card:
        """Every bet, how to type it and what it pays."""

    @abstractmethod
    def keypad(self, table: Any, legal: Collection[str]) -> Keypad:
        """Up to two rows of keys. One whose verb is not legal is greyed, so that the rest stay put."""

    def tell(self, event: Event, view: TableView) -> str | None:
        """Put one of the game's own events in words."""
        return None

    def colour(self, played: Played | None) -> int:
        return GREEN

    def turn_began(self, view: TableView) -> bool:
        """Whether the view's events hand the turn to someone."""
        return False

    def sort_offers(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        """Under "", the bets for the table's menu. Under up to three labels, those for the form's."""
        return {"": list(offers)}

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
    return "Nobody" if account is None else bold(view.players[account].name)


def chips_at(view: TableView) -> ChipName:
    return ChipName.of(view.settings)
