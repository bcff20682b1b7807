"""What an admin can ask about files of balances."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.features.imports.readers.rows import Sheet
from bot.service.events import AdminActed
from bot.service.requests import AdminCommand


class Upload(Protocol):
    """A file that is fetched only if it is small enough, and its server's turn has come."""

    filename: str
    size: int

    async def read(self) -> bytes: ...


@dataclass(frozen=True)
class PreviewImport(AdminCommand[Sheet]):
    files: Sequence[Upload]
    columns: Sequence[str] = ()
    """The columns to add, where their titles do not settle it."""


@dataclass(frozen=True)
class ConfirmImport(AdminCommand[AdminActed]):
    """Apply the preview that the request's `confirms` names."""

    remedy: str = ""


@dataclass(frozen=True)
class ImportBalances(AdminCommand[AdminActed]):
    sheet: Sheet
    remedy: str = ""


@dataclass(frozen=True)
class Export(AdminCommand[bytes]):
    ledger: bool = False
