"""What a feature can register, so that nothing below it has to name it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from bot.core.refusal import Sentence
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork


class Feature:
    """A part of the casino that plugs in. Every hook here does nothing unless it is overridden.

    A subclass is made with the `Services`, and gives `Services.handle` a handler for each of its commands.
    """

    sentences: ClassVar[Mapping[str, Sentence]] = {}
    """The sentences of the feature's refusals, by code."""

    async def start(self) -> None:
        """Begin any work that nobody asks for, such as timers."""

    async def restart(self) -> None:
        """Take that work up anew, as the database was lost for a while and may have changed."""

    def stop(self) -> None:
        """End that work, and any worker process."""

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        """Return what the feature stores about a user. `player.account` is 0 if they have no wallet."""
        return {}

    async def check_erasure(self, unit: UnitOfWork, user_id: int) -> None:
        """Raise a Refusal if a user must wait before they erase their data."""

    async def erase(self, unit: UnitOfWork, user_id: int) -> None:
        """Forget a user. A restore calls this without `check_erasure`, so it must not refuse."""
