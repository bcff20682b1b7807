"""What a player can ask about their own data."""

from dataclasses import dataclass
from typing import Any

from bot.service.requests import CasinoCommand
from bot.store.records import Player


@dataclass(frozen=True)
class ShowMyData(CasinoCommand[Player]):
    pass


@dataclass(frozen=True)
class ExportMyData(CasinoCommand[dict[str, Any]]):
    pass


@dataclass(frozen=True)
class EraseMyData(CasinoCommand[None]):
    chips: int | None
    """How many the player was told that it destroys. If they have more, or were not told, it is refused."""


@dataclass(frozen=True)
class ExcludeMe(CasinoCommand[int]):
    """Gives the time at which the exclusion ends."""

    seconds: int
