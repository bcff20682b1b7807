"""What a feature can register, so that nothing below it has to name it."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from bot.core.actions import Command
from bot.core.refusal import Sentence
from bot.core.settings import Setting
from bot.service.views import TableView
from bot.store.engines.driver import Row
from bot.store.records import Player, TableKey
from bot.store.unit_of_work import UnitOfWork


class Release(Enum):
    """Why some players' stakes are being returned."""

    RESET = auto()
    REMOVAL = auto()
    """The players are banned, or are being erased."""
    UNDO = auto()
    """An undo needs chips that the players have at stake."""
    EXCLUSION = auto()
    """A player has shut themselves out."""


class LongList(NamedTuple):
    """A list in a player's export that may be too long to read at once."""

    sql: str
    values: Row
    item: Callable[[Row], object]
    """Turns a row of the query into an item of the list."""


class Feature:
    """A part of the casino that plugs in. Every hook here does nothing unless it is overridden.

    A subclass is made with the `Services`, and gives `Services.handle` a handler for each of its commands.
    """

    sentences: ClassVar[Mapping[str, Sentence]] = {}
    """The sentences of the feature's refusals and admin actions, by code."""
    tip: ClassVar[str] = ""
    """A sentence, marked with `N_`, that tells admins of the feature at the end of `/casino setup`."""
    declared_settings: ClassVar[tuple[Setting[Any], ...]] = ()
    """The feature's own settings, which admins change like any other."""
    badges: ClassVar[Mapping[str, Any]] = {}
    """The `Badge` of each badge that the feature awards, by its stored name."""
    pots: ClassVar[tuple[str, ...]] = ()
    """Queries for the chips that the feature holds for players, which an audit must count.

    Each takes a server's ID, and gives rows of the pot's account, a player's account, and their chips.
    """

    async def start(self) -> None:
        """Begin any work that nobody asks for, such as timers."""

    async def restart(self) -> None:
        """Take that work up anew, as the database was lost for a while and may have changed."""

    def stop(self) -> None:
        """End that work, and any worker process."""

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        """Return what the feature stores about a user. `player.account` is 0 if they have no wallet.

        Each value is fit for JSON, or is a `LongList`.
        """
        return {}

    async def check_erasure(self, unit: UnitOfWork, user_id: int) -> None:
        """Raise a Refusal if a user must wait before they erase their data."""

    async def erase(self, unit: UnitOfWork, user_id: int) -> None:
        """Forget a user. A restore calls this without `check_erasure`, so it must not refuse."""

    async def check_move(self, unit: UnitOfWork, view: TableView, command: Command) -> None:
        """Raise a Refusal if the view's actor may not give this command now. Every bet waits for this."""

    async def keeps_at_table(self, unit: UnitOfWork, view: TableView) -> bool:
        """Return whether table talk should hear the view's actor at this table, though they have no seat."""
        return False

    def table_ended(self, unit: UnitOfWork, view: TableView) -> None:
        """Act on the end of a table's game, in the same transaction."""

    async def table_lost(self, unit: UnitOfWork, key: TableKey) -> None:
        """Act on the closing of a table whose state could not be read, in the same transaction."""

    def bookings(self, unit: UnitOfWork) -> dict[TableKey, tuple[int, int]]:
        """Return the tables that the feature has promised to open, each with its minimum and maximum bet."""
        return {}

    async def sells_role(self, unit: UnitOfWork, role_id: int) -> bool:
        """Return whether members can buy this role, so that an admin who gives it rights must be warned."""
        return False

    async def release(self, unit: UnitOfWork, accounts: Collection[int], why: Release) -> list[TableView]:
        """Give back the chips that the feature holds for these players. Return the tables that changed."""
        return []

    async def call_off(self, unit: UnitOfWork, channel_id: int | None) -> list[TableView]:
        """End what the feature runs in a channel, or in all, for an admin. Return the tables that changed."""
        return []

    async def abandon(self, unit: UnitOfWork, channel_id: int | None) -> None:
        """End what the feature runs in a channel that is gone, or in a server. The tables end afterwards."""

    def guard_against(self, unit: UnitOfWork, manager: Player) -> AbstractContextManager[None]:
        """Wrap a manager's admin action, and raise a Refusal at its end if it served the manager."""
        return nullcontext()
