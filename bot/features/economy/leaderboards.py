"""The standings, of this season or a past one, and ending a season."""

from contextlib import suppress
from typing import Any

from bot.core.parsing.amounts import parse_number
from bot.core.refusal import Refusal
from bot.features.admin.feature import Admin
from bot.features.economy.commands import EndSeason, Leaderboard, SeasonEnded, ShowLeaderboard
from bot.features.economy.queries import Standing, leaders, past_standing, richer_than
from bot.service.admin_log import facts_of, is_archiving
from bot.service.paging import PAGE
from bot.service.requests import Request
from bot.service.services import Services
from bot.service.wallets.accounts import player_or_stand_in
from bot.service.wallets.directory import MOST_ASKED
from bot.store.engines.driver import StoreError
from bot.store.reader import Reader
from bot.store.records import LEFT_SERVER, Player
from bot.store.unit_of_work import UnitOfWork

SEASON_CHECKED = 1_000
_CHECKS = 5


async def ranked(
    reader: Reader, guild_id: int, season: int | None, skipped: int, standings: list[Standing]
) -> list[tuple[int, Standing]]:
    """Give each standing of a page its rank. Equals share one, even across pages."""
    rows: list[tuple[int, Standing]] = []
    for position, standing in enumerate(standings, skipped + 1):
        if rows:
            rank = rows[-1][0] if rows[-1][1].score == standing.score else position
        else:
            rank = await richer_than(reader.driver, guild_id, season, standing.score) + 1 if skipped else 1
        rows.append((rank, standing))
    return rows


class Leaderboards:
    def __init__(self, services: Services) -> None:
        self._writer, self._reader = services.writer, services.reader
        self._directory, self._bulk = services.options.directory, services.feature(Admin).bulk

    async def page(self, request: Request[Any], asked: ShowLeaderboard) -> Leaderboard:
        guild_id, reader, season = request.guild_id, self._reader, parse_number(asked.season)

        async def arrive(unit: UnitOfWork) -> tuple[Player, int]:
            if season == unit.server.season - 1 and await is_archiving(unit):
                raise Refusal("season_being_counted", season=season)
            player = await player_or_stand_in(unit, request.member)
            back = player.absent == LEFT_SERVER
            return unit.amend(player, name=player.name, absent=0) if back else player, unit.server.season

        player, current = await self._writer.submit(guild_id, None, arrive)
        if season is not None and not 1 <= season <= current:
            raise Refusal("no_such_season", current=current)
        page, past = asked.page, None if season == current else season
        for tries_left in reversed(range(_CHECKS + 1)):
            players = await richer_than(reader.driver, guild_id, past, -1)
            page = max(0, min(page, (players - 1) // PAGE))
            # The next pages' players are checked too, as they move up if any on this page have left.
            standings = await leaders(reader.driver, guild_id, past, page * PAGE, PAGE * 5)
            if past or not tries_left or not await self._check_members(guild_id, standings, sure=False):
                break
        rows = await ranked(reader, guild_id, past, page * PAGE, standings[:PAGE])
        if past:
            mine = await past_standing(reader.driver, guild_id, past, player.account)
        else:
            mine = None if player.worth is None else Standing(player.score, player.chips, player)
        own = (await richer_than(reader.driver, guild_id, past, mine.score) + 1, mine) if mine else None
        return Leaderboard(
            season=past or current,
            seasons=current,
            page=page,
            players=players,
            rows=rows,
            asker=player.name,
            own=own,
        )

    async def end_season(self, request: Request[Any], asked: EndSeason) -> SeasonEnded:
        if asked.check_members:
            await self.hide_departed(request.guild_id)
        acted, standings = await self._bulk.reset(request, new_season=True), None
        # The season has ended. A failure to read its winners must not make it look refused.
        with suppress(StoreError, Refusal):
            standings = await self.page(request, ShowLeaderboard(str(facts_of(acted.action)["season"])))
        return SeasonEnded(acted, standings)

    async def hide_departed(self, guild_id: int) -> None:
        """Hide the players who have left the server, until the top SEASON_CHECKED are known to be in it."""
        present = 0
        while present < SEASON_CHECKED and (
            standings := await leaders(self._reader.driver, guild_id, None, present, MOST_ASKED)
        ):
            news = await self._check_members(guild_id, standings, sure=True)
            present += len(standings) - list(news.values()).count(None)

    async def _check_members(
        self, guild_id: int, standings: list[Standing], *, sure: bool
    ) -> dict[int, str | None]:
        """Ask Discord about these players. Store and return each new name, or None for one who has left."""
        names = {standing.player.user_id: standing.player.name for standing in standings}
        heard = await self._directory.news_of(guild_id, names, sure=sure)
        news = {user: name for user, name in heard.items() if name != names[user]}

        async def decide(unit: UnitOfWork) -> None:
            for user_id, player in (await unit.find_players(list(news))).items():
                unit.amend(player, **{"name": news[user_id]} if news[user_id] else {"absent": LEFT_SERVER})

        if news:
            await self._writer.submit(guild_id, None, decide)
        return news
