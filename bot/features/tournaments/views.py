"""A tournament as everyone sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.core.settings import GuildSettings
from bot.core.table import Table
from bot.features.tournaments.queries import Entrant, Stage, Tournament
from bot.features.tournaments.rules import standings
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class TournamentView:
    tournament: Tournament
    """While the tournament runs, this has the places and stacks as they stand."""
    players: Mapping[int, Player]
    settings: GuildSettings

    @property
    def ranked(self) -> list[Entrant]:
        return sorted(self.tournament.entrants, key=lambda entrant: entrant.place)


@dataclass(frozen=True)
class Winners:
    """A page of past tournaments, newest first."""

    page: int
    more: bool
    tournaments: list[TournamentView]


def as_it_stands(tournament: Tournament, table: Table[Any]) -> Tournament:
    assert table.contest is not None
    entrants = tuple(
        Entrant(account=one.account, place=one.place, stack=one.stack, tier=one.tier.value)
        for one in sorted(standings(table), key=lambda standing: standing.seat)
    )
    return tournament._replace(played=table.contest.played, entrants=entrants)


async def view_of(unit: UnitOfWork, tournament: Tournament) -> TournamentView:
    table = unit.table(tournament.table_key)
    if tournament.stage == Stage.RUNNING and table and table.state.contest:
        tournament = as_it_stands(tournament, table.state)
    return TournamentView(tournament, await unit.players(tournament.accounts), unit.settings)
