"""The commands about tournaments. Each is for the channel's own tournament, unless it names one."""

from dataclasses import dataclass
from typing import ClassVar

from bot.features.tournaments.views import TournamentView, Winners
from bot.service.requests import AdminCommand, CasinoCommand


@dataclass(frozen=True)
class HostCommand(AdminCommand[TournamentView]):
    is_for_hosts: ClassVar[bool] = True


@dataclass(frozen=True)
class CreateTournament(HostCommand):
    game: str
    rounds: str
    entry: str | None = None
    prize: str | None = None
    stack: str | None = None
    starts_in: str | None = None
    starts_at: str | None = None
    """Such as `20:00`, `8pm` or `friday 20:00`, in the server's time zone."""
    repeat: str | None = None
    """`daily` or `weekly`."""
    posts_card: bool = False
    """Whether the channel needs a card, because the answer goes elsewhere."""


@dataclass(frozen=True)
class StartTournament(HostCommand):
    pass


@dataclass(frozen=True)
class CancelTournament(HostCommand):
    pass


@dataclass(frozen=True)
class JoinTournament(CasinoCommand[TournamentView]):
    tournament_id: int | None = None
    """If given, the command counts only for this tournament, so that an old card pays no new entry."""


@dataclass(frozen=True)
class LeaveTournament(CasinoCommand[TournamentView]):
    tournament_id: int | None = None


@dataclass(frozen=True)
class ShowTournament(CasinoCommand[TournamentView]):
    """Asks for the channel's tournament or, if none is on, its latest."""

    tournament_id: int | None = None


@dataclass(frozen=True)
class ShowWinners(CasinoCommand[Winners]):
    page: int = 0
