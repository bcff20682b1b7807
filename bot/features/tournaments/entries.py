"""What any member can do about a tournament: enter it, leave it, and look at it."""

from typing import Any

from bot.core.refusal import Refusal
from bot.core.table import MOST_SEATS
from bot.features.tournaments import pot
from bot.features.tournaments import queries as tournaments
from bot.features.tournaments.commands import JoinTournament, LeaveTournament, ShowTournament, ShowWinners
from bot.features.tournaments.hosts import check_entrant
from bot.features.tournaments.queries import Stage, Tournament, live_in
from bot.features.tournaments.views import TournamentView, Winners, view_of
from bot.service.access import check_offered
from bot.service.paging import MOST_PAGES, PAGE
from bot.service.requests import Request
from bot.service.wallets.accounts import check_membership, check_welcome, player_for
from bot.service.wallets.claims import next_claim
from bot.store.reader import Reader
from bot.store.records import TableKey
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


def tournament_in(unit: UnitOfWork, channel_id: int, tournament_id: int | None = None) -> Tournament:
    """Return the channel's live tournament, or raise a Refusal."""
    tournament = live_in(unit, channel_id)
    if tournament_id is not None and (tournament is None or tournament.id != tournament_id):
        raise Refusal("tournament_over")
    if tournament is None:
        if elsewhere := [other.channel_id for other in unit.live(Tournament)]:
            raise Refusal("tournament_elsewhere", channels=elsewhere[:PAGE])
        raise Refusal("no_tournament")
    return tournament


class Entries:
    def __init__(self, writer: Writer, reader: Reader) -> None:
        self._writer, self._reader = writer, reader

    async def join(self, request: Request[Any], asked: JoinTournament) -> TournamentView:
        async def decide(unit: UnitOfWork) -> TournamentView:
            tournament = tournament_in(unit, request.channel.id, asked.tournament_id)
            player = await player_for(unit, request.member)
            check_welcome(player, unit.now)
            if player.account in tournament.accounts:
                raise Refusal("already_entered")
            if tournament.stage != Stage.SIGN_UP:
                raise Refusal("entries_closed")
            check_offered(unit.settings, tournament.game)
            check_entrant(unit.settings, request.actor, tournament)
            if len(tournament.entrants) >= MOST_SEATS:
                raise Refusal("tournament_full", most=MOST_SEATS)
            if tournament.entry:
                # Second accounts could otherwise pay their chips into a pot that their owner wins.
                check_membership(unit, request.actor, "too_new_to_enter")
            if player.balance < tournament.entry:
                has_claim = next_claim(player, unit.settings, unit.now, request.actor.roles)
                code = "entry_too_dear" if has_claim else "entry_too_dear_with_no_daily"
                raise Refusal(code, entry=tournament.entry, wallet=player.balance)
            return await view_of(unit, pot.enter(unit, tournament, player))

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def leave(self, request: Request[Any], asked: LeaveTournament) -> TournamentView:
        async def decide(unit: UnitOfWork) -> TournamentView:
            tournament = tournament_in(unit, request.channel.id, asked.tournament_id)
            player = await player_for(unit, request.member)
            if player.account not in tournament.accounts:
                raise Refusal("not_entered")
            if tournament.stage != Stage.SIGN_UP:
                raise Refusal("too_late_to_withdraw", game=tournament.game)
            return await view_of(unit, pot.withdraw(unit, tournament, player))

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def show(self, request: Request[Any], asked: ShowTournament) -> TournamentView:
        return await self.view(request.guild_id, request.channel.id, asked.tournament_id)

    async def view(self, guild_id: int, channel_id: int, tournament_id: int | None) -> TournamentView:
        async def decide(unit: UnitOfWork) -> TournamentView:
            live, driver = live_in(unit, channel_id), unit.stored.driver
            if live and tournament_id in (None, live.id):
                return await view_of(unit, live)
            if tournament_id is None:
                past = await tournaments.last_finished_in(driver, guild_id, channel_id)
            else:
                past = await tournaments.numbered(driver, guild_id, tournament_id)
            return await view_of(unit, past[0] if past else tournament_in(unit, channel_id, tournament_id))

        return await self._writer.submit(guild_id, None, decide)

    async def last_ended(self, key: TableKey) -> TournamentView | None:
        """Return the tournament that last ended at a table, unless another has begun there since."""
        past = await tournaments.last_begun_at(self._reader.driver, key)
        if not past or past[0].ended_at is None:
            return None
        return await self._writer.submit(key.guild_id, None, lambda unit: view_of(unit, past[0]))

    async def set_message(self, tournament: Tournament, message_id: int) -> None:
        """Remember which message is the tournament's card."""

        async def decide(unit: UnitOfWork) -> None:
            if (live := live_in(unit, tournament.channel_id)) and live.id == tournament.id:
                unit.put_live(live._replace(message_id=message_id))

        await self._writer.submit(tournament.guild_id, None, decide)

    async def winners(self, request: Request[Any], asked: ShowWinners) -> Winners:
        guild_id, page = request.guild_id, min(asked.page, MOST_PAGES)
        past = await tournaments.finished(self._reader.driver, guild_id, page * PAGE, PAGE + 1)

        async def decide(unit: UnitOfWork) -> list[TournamentView]:
            return [await view_of(unit, tournament) for tournament in past[:PAGE]]

        return Winners(page, len(past) > PAGE, await self._writer.submit(guild_id, None, decide))
