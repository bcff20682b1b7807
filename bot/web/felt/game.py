"""What the felt asks of each game. docs/contributors/adding-a-game.md has the recipe."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.core.bets import Wager
from bot.core.events import PlayerResult
from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.service.views import TableView
from bot.text.table.game_words import GameWords
from bot.web.felt.board import FeltLayout
from bot.web.felt.protocol import Countdown, HandShown, Stack, Token

# Rules, tables and results are each game's own.
# ruff: noqa: ANN401


class GameFelt(ABC):
    """`status`, `closed` and `changes` must not look at other seats: a bet there does not renew them."""

    words: GameWords

    @abstractmethod
    def layout(self, rules: Any) -> FeltLayout: ...

    @abstractmethod
    def status(self, view: TableView) -> str:
        """What the table waits for, said to the view's actor, as plain text."""

    @abstractmethod
    def countdowns(self, table: Any) -> list[Countdown]: ...

    @abstractmethod
    def recent(self, table: Any) -> list[Token]:
        """Oldest first."""

    def own_countdowns(self, table: Any) -> Mapping[int, Countdown]:
        """By account, for players who each have their own time."""
        return {}

    def stage(self, table: Any) -> object:
        """When this changes, every viewer's own part is sent again.

        Otherwise it is sent only to those whose seat or own countdown has changed.
        """
        return replace(table, seats=())

    def lit(self, played: Any, rules: Any) -> list[str]:
        """The keys of the areas that a result lights."""
        return []

    def marker(self, table: Any) -> Token | None:
        return None

    def spot_of(self, bet_name: str) -> str:
        return bet_name

    def stack(self, wager: Wager[Any], table: Any) -> Stack:
        return Stack(bet=self.spot_of(wager.bet.name), stake=wager.stake)

    def closed(self, view: TableView) -> Mapping[str, Refusal]:
        """Why each spot that takes no bet from the view's actor is closed."""
        return {}

    def changes(self, view: TableView) -> Mapping[str, Sequence[str]]:
        """For each of the actor's bets, which of the words' `changes` it takes."""
        return {}

    def hands(self, seat: Seat[Any]) -> Sequence[HandShown]:
        """In a card game. Every viewer is sent the same."""
        return ()

    def settled_hands(self, player: PlayerResult) -> Sequence[HandShown]:
        """The hands that a player ended a round with, each with its `net`."""
        return ()

    def house(self, table: Any) -> HandShown | None:
        return None

    def house_play(self, played: Any) -> Sequence[HandShown]:
        """The house's hand at each step of a showdown, from before it turns a card."""
        return ()
