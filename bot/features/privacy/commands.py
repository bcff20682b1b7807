"""What a player can ask about their own data."""

from dataclasses import dataclass

from bot.features.privacy.data_file import DataFile
from bot.service.requests import CasinoCommand
from bot.store.records import Player


@dataclass(frozen=True)
class ShowMyData(CasinoCommand[Player]):
    pass


@dataclass(frozen=True)
class ExportMyData(CasinoCommand[DataFile]):
    pass


@dataclass(frozen=True)
class EraseMyData(CasinoCommand[None]):
    chips: int
    """How many chips the player was told that erasing destroys. If they now have more, it is refused."""


@dataclass(frozen=True)
class ExcludeMe(CasinoCommand[int]):
    """Shuts the player out. Its answer is the time at which that ends."""

    seconds: int
