"""What can be asked about wallets, standings and seasons. Amounts come as typed."""

from dataclasses import dataclass

from bot.features.economy.leaderboards import Leaderboard
from bot.features.economy.records import History, Stats
from bot.features.economy.seasons import SeasonEnded
from bot.features.economy.wallets import Balance, Daily, Gift
from bot.service.requests import AdminCommand, CasinoCommand, Member


@dataclass(frozen=True)
class ShowBalance(CasinoCommand[Balance]):
    member: Member | None = None


@dataclass(frozen=True)
class ClaimDaily(CasinoCommand[Daily]):
    pass


@dataclass(frozen=True)
class Give(CasinoCommand[Gift]):
    member: Member
    amount: str


@dataclass(frozen=True)
class ShowLeaderboard(CasinoCommand[Leaderboard]):
    season: str | None = None
    page: int = 0


@dataclass(frozen=True)
class ShowStats(CasinoCommand[Stats]):
    member: Member | None = None


@dataclass(frozen=True)
class ShowHistory(CasinoCommand[History]):
    page: int = 0
    member: Member | None = None


@dataclass(frozen=True)
class EndSeason(AdminCommand[SeasonEnded]):
    check_members: bool = True
    """Whether to ask Discord first who has left the server. If it cannot say, the season goes on."""
