"""What the ui asks of each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import discord

from bot.core.actions import Command, Join, Leave, Rebet, SitDown, Stay, Undo
from bot.core.bets import Offer
from bot.core.events import Event, Played
from bot.core.game import Game
from bot.core.table import Seat
from bot.service.reports import Report
from bot.ui.text import bold

# A view's tables, bets and results are its own game's.
# ruff: noqa: ANN401

COMMANDS: Mapping[str, Command] = {
    "join": SitDown(),
    "join-wallet": Join(),
    "stay": Stay(),
    "leave": Leave(),
    "undo": Undo(),
    "rebet": Rebet(once=True),
}


class Key(NamedTuple):
    """A button of a table's keypad."""

    label: str
    verb: str
    enabled: bool = True
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    arguments: tuple[str, ...] = ()

    @classmethod
    def bet(
        cls, name: str, *, enabled: bool = True, style: discord.ButtonStyle = discord.ButtonStyle.secondary
    ) -> "Key":
        return cls(name.capitalize(), "bet", enabled, style, (name,))


Keypad = tuple[tuple[Key, ...], ...]


class Sketch(NamedTuple):
    """A picture still to be drawn. `draw` is sent to a worker process."""

    name: str
    draw: Callable[[], bytes]
    alt: str


class GameView(ABC):
    game: Game
    title: str
    guide: str
    """Teaches the game in one screen."""
    examples: str
    result_noun: str
    turn_label: str
    """Marks, in the summary of players, whose turn it is."""
    commands: Mapping[str, Command]
    """What each button does, by its verb."""

    @abstractmethod
    def greeting(self, report: Report) -> str:
        """Welcome the players to a new table, and say how to start."""

    @abstractmethod
    def tell(self, event: Event, report: Report) -> str | None:
        """Put one of the game's own events in words."""

    @abstractmethod
    def headline(self, played: Any) -> str:
        """A spin or throw in a few words."""

    @abstractmethod
    def colour(self, played: Played | None) -> discord.Colour: ...

    @abstractmethod
    def status(self, report: Report) -> list[str]:
        """Where the game stands, and what it waits for."""

    @abstractmethod
    def turn_began(self, report: Report) -> bool:
        """Whether this report hands the turn to someone."""

    @abstractmethod
    def rules(self, report: Report) -> discord.Embed:
        """Every bet, how to type it and what it pays."""

    @abstractmethod
    def keypad(self, table: Any, seats: Sequence[Seat[Any]], *, own: bool) -> Keypad:
        """Two rows of keys, for all of a table's seats or, with `own`, for one player's."""

    @abstractmethod
    def sort_offers(self, offers: Sequence[Offer]) -> dict[str, list[Offer]]:
        """Under "", the bets for the table's menu. Under up to three labels, those for the form's."""

    @abstractmethod
    def table_sketch(self, report: Report) -> Sketch: ...

    @abstractmethod
    def result_sketch(self, played: Any, report: Report) -> Sketch: ...

    def brief(self, played: Any) -> str:
        """A result as one of a list."""
        return str(played.label)

    def lesson(self, played: Any, report: Report, seat: Seat[Any]) -> str:
        """For a newcomer: what a result means, and what to do next."""
        return ""


def who(report: Report, account: int | None) -> str:
    return "Nobody" if account is None else bold(report.players[account].name)
