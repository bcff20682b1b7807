"""All that an admin can ask of the casino."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.imports.rows import Sheet
from bot.service.admin.files import AuditReport, Upload
from bot.service.admin.seasons import SeasonEnded
from bot.service.admin.settings import PayoutChange, SettingsChange
from bot.service.events import AdminActed
from bot.service.requests import CasinoCommand, Member, R
from bot.store.records import AdminKind


@dataclass(frozen=True)
class AdminCommand(CasinoCommand[R]):
    """Needs the Manage Server permission or the manager role."""


@dataclass(frozen=True)
class ChangeWallet(AdminCommand[AdminActed]):
    kind: Literal[AdminKind.SET, AdminKind.GIVE, AdminKind.TAKE]
    member: Member
    amount: str


@dataclass(frozen=True)
class ResetWallet(AdminCommand[AdminActed]):
    member: Member


@dataclass(frozen=True)
class ResetEveryone(AdminCommand[AdminActed]):
    pass


@dataclass(frozen=True)
class EndSeason(AdminCommand[SeasonEnded]):
    check_members: bool = True
    """Whether to find out first who has left the server, and be refused if that cannot be done."""


@dataclass(frozen=True)
class UndoAction(AdminCommand[AdminActed]):
    number: str | None = None


@dataclass(frozen=True)
class SetBan(AdminCommand[AdminActed]):
    member: Member
    banned: bool


@dataclass(frozen=True)
class CloseTables(AdminCommand[AdminActed]):
    pass


@dataclass(frozen=True)
class ChangeSettings(AdminCommand[SettingsChange]):
    values: Mapping[str, str | bool]
    """By the setting's name. With none, this only shows them."""


@dataclass(frozen=True)
class SetBonus(AdminCommand[SettingsChange]):
    role_id: int
    amount: str


@dataclass(frozen=True)
class AllowChannel(AdminCommand[SettingsChange]):
    channel_id: int | None
    allowed: bool = True


@dataclass(frozen=True)
class SetManagerRole(AdminCommand[SettingsChange]):
    role_id: int | None


@dataclass(frozen=True)
class SetLogChannel(AdminCommand[SettingsChange]):
    channel_id: int | None


@dataclass(frozen=True)
class SetLimits(AdminCommand[SettingsChange]):
    """Those of the request's channel. With neither, this only shows them."""

    min_bet: str | None = None
    max_bet: str | None = None


@dataclass(frozen=True)
class SetPayout(AdminCommand[PayoutChange]):
    game: str
    bet: str
    pays: str


@dataclass(frozen=True)
class PreviewImport(AdminCommand[Sheet]):
    files: Sequence[Upload]
    columns: Sequence[str] = ()
    """The columns to add, where their titles do not settle it."""


@dataclass(frozen=True)
class ConfirmImport(AdminCommand[AdminActed]):
    """Its request confirms that of the preview."""

    remedy: str = ""


@dataclass(frozen=True)
class ImportBalances(AdminCommand[AdminActed]):
    sheet: Sheet
    remedy: str = ""


@dataclass(frozen=True)
class Export(AdminCommand[bytes]):
    ledger: bool = False


@dataclass(frozen=True)
class AuditBooks(AdminCommand[AuditReport]):
    pass
