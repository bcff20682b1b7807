"""What can be asked about wallets, standings and seasons, and the answers. Amounts come as typed."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bot.features.economy.queries import Standing
from bot.service.events import AdminActed
from bot.service.requests import AdminCommand, CasinoCommand, Member
from bot.service.wallets.claims import Claim
from bot.store.records import Entry, Player


@dataclass(frozen=True)
class Balance:
    player: Player
    claim: Claim | None
    broke: bool
    is_shut_out: bool


class Daily(NamedTuple):
    given: Claim
    balance: Balance


class Gift(NamedTuple):
    chips: int
    giver: Player
    taker: Player


@dataclass(frozen=True)
class Stats:
    player: Player
    expected: Fraction
    balances: list[int]
    """The player's chips, stakes included, after each of the latest actions that changed them."""


@dataclass(frozen=True)
class History:
    page: int
    more: bool
    entries: list[Entry]
    others: dict[int, Player]
    """The other party to each gift."""
    owner: Player | None = None
    """The player whose history this is, or None if it is the asker's own."""


@dataclass(frozen=True)
class Leaderboard:
    season: int
    seasons: int
    """The number of the season that is running."""
    page: int
    players: int
    rows: list[tuple[int, Standing]]
    asker: str
    own: tuple[int, Standing] | None
    """The asker's rank and standing."""


class SeasonEnded(NamedTuple):
    acted: AdminActed
    standings: Leaderboard | None
    """The final standings, or None while the wallets are still being counted."""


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
