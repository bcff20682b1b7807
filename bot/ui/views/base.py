"""What the ui asks of each game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import discord

from bot.core.actions import Command
from bot.core.events import Event, Played
from bot.core.game import Game
from bot.service.reports import Report
from bot.ui.notes import GREEN, Button
from bot.ui.text import bold


class GameView(ABC):
    game: Game
    title: str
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
    def headline(self, played: Any) -> str:  # noqa: ANN401
        """A spin or throw in a few words."""

    @abstractmethod
    def status(self, report: Report) -> list[str]:
        """Where the game stands, and what it waits for."""

    @abstractmethod
    def buttons(self, report: Report) -> list[Button]: ...

    @abstractmethod
    def rules(self, report: Report) -> discord.Embed:
        """Every bet, how to type it and what it pays."""

    @abstractmethod
    def turn_began(self, report: Report) -> bool:
        """Whether this report hands the turn to someone."""

    @abstractmethod
    def shows_players(self, report: Report) -> bool:
        """Whether this report ends a turn, and so comes with the summary of players."""

    def detail(self, played: Any, report: Report) -> str | None:  # noqa: ANN401
        """What a result means, beyond its headline."""
        return None

    def brief(self, played: Any) -> str:  # noqa: ANN401
        """A result as one of a list."""
        return str(played.label)

    def colour(self, played: Played | None) -> discord.Colour:
        return GREEN

    def button(self, label: str, verb: str, *arguments: object, main: bool = False) -> Button:
        style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
        return Button(label, (self.game.name, verb, *arguments), style)


def who(report: Report, account: int | None) -> str:
    return "Nobody" if account is None else bold(report.players[account].name)
