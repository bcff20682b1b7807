"""What the felt asks of each game. docs/contributors/adding-a-game.md has the recipe."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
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
    """A game's part of the felt.

    `status`, `closed`, `changes` and `barred` may look at other seats only as far as `stage` does, and at
    the time only as far as `wait_ends` does. Nothing else calls them again.
    """

    words: GameWords

    @abstractmethod
    def layout(self, rules: Any) -> FeltLayout: ...

    @abstractmethod
    def status(self, view: TableView) -> str:
        """Tell the view's actor, in plain text, what the table is waiting for."""

    @abstractmethod
    def countdowns(self, table: Any) -> list[Countdown]: ...

    @abstractmethod
    def recent(self, table: Any) -> list[Token]:
        """Return the latest results, oldest first."""

    def own_countdowns(self, table: Any) -> Mapping[int, Countdown]:
        """Return a countdown for each player who has their own time limit, by account."""
        return {}

    def stage(self, table: Any) -> object:
        """Return a value that changes whenever every viewer must be sent their `You` message again.

        Otherwise that message goes only to viewers whose seat or own countdown has changed.
        """
        return replace(table, seats=())

    def wait_ends(self, table: Any) -> float | None:
        """Return when viewers need a new `You` message, though the table will not have changed."""
        return None

    def lit(self, played: Any, rules: Any) -> list[str]:
        """Return the keys of the areas that a result lights."""
        return []

    def marker(self, table: Any) -> Token | None:
        return None

    def spot_of(self, bet_name: str) -> str:
        return bet_name

    def stack(self, wager: Wager[Any], table: Any) -> Stack:
        return Stack(bet=self.spot_of(wager.bet.name), stake=wager.stake)

    def closed(self, view: TableView) -> Mapping[str, Refusal]:
        """Return the spots that take no bet from the view's actor, each with the reason."""
        return {}

    def changes(self, view: TableView) -> Mapping[str, Sequence[str]]:
        """Return what can be done to each of the actor's bets, as verbs from `words.changes`."""
        return {}

    def barred(self, view: TableView) -> Collection[str]:
        """Return the moves that the game lists for the view's actor, but would refuse just now."""
        return ()

    def hint(self, view: TableView) -> str:
        """Advise the view's actor on their move, in markdown, or raise a Refusal."""
        raise Refusal("unknown_move", game=view.key.game)

    def hands(self, seat: Seat[Any]) -> Sequence[HandShown]:
        """Return a seat's hands, in a card game. Every viewer is sent them."""
        return ()

    def settled_hands(self, player: PlayerResult) -> Sequence[HandShown]:
        """Return the hands that a player ended a round with, each with its `net`."""
        return ()

    def house(self, table: Any) -> HandShown | None:
        return None

    def house_play(self, played: Any) -> Sequence[HandShown]:
        """Return the house's hand at each step of a showdown, from before it turns a card."""
        return ()
