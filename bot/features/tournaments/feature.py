"""Plugs tournaments into the casino."""

from typing import Any

from bot.core.refusal import Refusal
from bot.features.tournaments import commands, queries
from bot.features.tournaments.entries import Entries
from bot.features.tournaments.organiser import Organiser
from bot.features.tournaments.roll_call import RollCall
from bot.features.tournaments.rules import Tier
from bot.features.tournaments.starter import Starter
from bot.service.events import TableChanged
from bot.service.feature import Feature
from bot.service.services import Services
from bot.store.changes import Changes
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork
from bot.text.refusals import sentences_in


class Tournaments(Feature):
    sentences = sentences_in("bot.features.tournaments")

    def __init__(self, services: Services) -> None:
        writer, engine, clock, handle = services.writer, services.engine, services.clock, services.handle
        self._reader, self._starter = services.reader, Starter(writer, services.cache, engine, clock)
        organiser = Organiser(services.admin_log, engine, self._starter)
        entries = self.entries = Entries(writer, self._reader)
        handle(commands.CreateTournament, organiser.create)
        handle(commands.StartTournament, lambda request, _: organiser.start(request))
        handle(commands.CancelTournament, lambda request, _: organiser.cancel(request))
        handle(commands.JoinTournament, lambda request, asked: entries.join(request, asked.tournament_id))
        handle(commands.LeaveTournament, lambda request, asked: entries.leave(request, asked.tournament_id))
        handle(
            commands.ShowTournament,
            lambda request, asked: entries.show(request.guild_id, request.channel.id, asked.tournament_id),
        )
        handle(commands.ShowWinners, lambda request, asked: entries.winners(request.guild_id, asked.page))
        services.events.handle(Changes, self._starter.follow)
        services.events.handle(
            TableChanged, RollCall(writer, engine, services.options.directory, clock).follow
        )

    async def start(self) -> None:
        self._starter.start()

    async def restart(self) -> None:
        self._starter.restart()

    def stop(self) -> None:
        self._starter.stop()

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        return {
            "tournaments": [
                {"game": one.game, "channel": str(one.channel_id), "stage": one.stage, "entry": one.entry}
                | {"ended_at": one.ended_at, **entrant._asdict()}
                | {"sat_out": int(entrant.tier in (Tier.SELDOM, Tier.NEVER_BET))}
                for one in await queries.entered_by(self._reader.driver, guild_id, player.account)
                for entrant in one.entrants
                if entrant.account == player.account
            ]
        }

    async def check_erasure(self, unit: UnitOfWork, user_id: int) -> None:
        player = (await unit.find_players([user_id])).get(user_id)
        for tournament in unit.tournaments():
            if player and player.account in tournament.accounts:
                raise Refusal("erase_after_tournament", channel=tournament.channel_id)
