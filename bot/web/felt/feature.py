"""What a feature can add to the felt, so that the felt need not name it."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from bot.service.casino import Casino
from bot.service.events import CasinoEvent
from bot.service.requests import Actor, CasinoCommand
from bot.service.views import TableView
from bot.store.records import Session, TableKey
from bot.web.felt.protocol import Bulletin, WayBack

BulletinWriter = Callable[[Session], Bulletin | None]
"""Writes a bulletin for one viewer, or returns None if it does not concern them. It must make no query."""


class FeatureFelt:
    """A feature's part of the felt. Every hook here does nothing unless it is overridden."""

    moves: ClassVar[Mapping[str, CasinoCommand[Any]]] = {}
    """The commands that a page may give, by verb."""

    def __init__(self, casino: Casino) -> None:
        self.casino = casino

    def way_back(self, view: TableView, actor: Actor) -> WayBack | None:
        """Offer one of `moves` to the view's actor, whose wallet cannot meet the table's minimum."""
        return None

    async def bulletin(self, key: TableKey) -> BulletinWriter | None:
        """Look up a table's bulletin. This is called once for all of its pages."""
        return None

    def outdates_bulletin(self, event: CasinoEvent) -> TableKey | None:
        """Return the table whose bulletin must be looked up again after this event."""
        return None
