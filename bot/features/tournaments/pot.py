"""The only place where a tournament's real chips move: entries in, and refunds or prizes out.

Each function takes the players as they now stand.
"""

from collections.abc import Mapping
from typing import Any

from bot.core.badges import BadgeEarned
from bot.core.chips import HOUSE, Reason, Transfer
from bot.core.events import Ended, Ending
from bot.core.table import FEWEST_ENTRANTS, Table
from bot.features.tournaments.events import Milestone, TournamentChanged
from bot.features.tournaments.late_bets import guard_wallets
from bot.features.tournaments.queries import Entrant, Stage, Tournament
from bot.features.tournaments.rules import badges_earned, prizes, standings
from bot.features.tournaments.series import night_after
from bot.features.tournaments.views import as_it_stands
from bot.service.views import TableView
from bot.service.wallets.badges import award
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork

_CANCELLING = {
    Ending.ADMIN: Milestone.CALLED_OFF,
    Ending.ABANDONED: Milestone.CHANNEL_GONE,
    Ending.EMPTY: Milestone.TOO_FEW,
}


def publish(unit: UnitOfWork, tournament: Tournament, milestone: Milestone | None = None) -> Tournament:
    unit.events.append(TournamentChanged(tournament, milestone))
    return unit.put_live(tournament)


def enter(unit: UnitOfWork, tournament: Tournament, player: Player) -> Tournament:
    _post(unit, tournament, player, Reason.ENTRY, tournament.entry)
    return publish(unit, tournament._replace(entrants=(*tournament.entrants, Entrant(player.account))))


def withdraw(unit: UnitOfWork, tournament: Tournament, player: Player) -> Tournament:
    _post(unit, tournament, player, Reason.ENTRY_BACK, tournament.entry)
    others = tuple(entrant for entrant in tournament.entrants if entrant.account != player.account)
    return publish(unit, tournament._replace(entrants=others))


def cancel(
    unit: UnitOfWork, tournament: Tournament, players: Mapping[int, Player], why: Milestone
) -> Tournament:
    for account in tournament.accounts:
        _post(unit, tournament, players[account], Reason.ENTRY_BACK, tournament.entry)
    return _end(unit, tournament, why)


def settle(unit: UnitOfWork, tournament: Tournament, last: TableView) -> None:
    """Pay or cancel a tournament whose table has just ended."""
    assert last.table.contest is not None
    ending = next(event.why for event in last.events if isinstance(event, Ended))
    players = last.players
    guard_wallets(unit, tournament.table_key, players)
    if ending in _CANCELLING or len(tournament.entrants) < FEWEST_ENTRANTS:
        cancel(unit, tournament, players, _CANCELLING.get(ending, Milestone.TOO_FEW))
    elif not last.table.contest.played or not any(s.has_bet and not s.is_out for s in last.table.seats):
        cancel(unit, tournament, players, Milestone.NO_ROUND)
    else:
        _pay(unit, tournament, last.table, players)


def _pay(unit: UnitOfWork, tournament: Tournament, table: Table[Any], players: Mapping[int, Player]) -> None:
    """Move the entries to the house, and have it pay out the whole pot."""
    ranked, final, paid = standings(table), as_it_stands(tournament, table), {}
    won = prizes(ranked, tournament.pot)
    assert final.accounts == tournament.accounts
    entrants = tuple(entrant._replace(prize=won.get(entrant.account, 0)) for entrant in final.entrants)
    for entrant in entrants:
        player = _post(unit, tournament, players[entrant.account], Reason.ENTRY_SPENT, tournament.entry)
        paid[entrant.account] = _post(unit, tournament, player, Reason.PRIZE, entrant.prize)
    badges = award(unit, badges_earned(ranked), paid)
    _end(unit, final._replace(entrants=entrants), Milestone.FINISHED, badges)


def _end(
    unit: UnitOfWork, tournament: Tournament, why: Milestone, badges: tuple[BadgeEarned, ...] = ()
) -> Tournament:
    """Store a tournament's end and, in the same commit, open the sign-up of any night that follows."""
    stage = Stage.FINISHED if why is Milestone.FINISHED else Stage.CANCELLED
    ended = unit.put_live(tournament._replace(stage=stage.value, ended_at=int(unit.now), organiser=0))
    following = night_after(unit, tournament, why)
    unit.events.append(TournamentChanged(ended, why, badges, following))
    if following:
        publish(unit, following)
    return ended


def _post(unit: UnitOfWork, tournament: Tournament, player: Player, reason: Reason, amount: int) -> Player:
    source, target = {
        Reason.ENTRY: (player.account, tournament.id),
        Reason.ENTRY_BACK: (tournament.id, player.account),
        Reason.ENTRY_SPENT: (tournament.id, HOUSE),
        Reason.PRIZE: (HOUSE, player.account),
    }[reason]
    transfer = Transfer(source, target, amount, player=player.account, reason=reason, memo=tournament.game)
    return unit.post(player, transfer) if amount else player
