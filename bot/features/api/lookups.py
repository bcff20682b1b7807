"""What another bot may read. None of it asks Discord, whose allowance a bot that polls would use up."""

from bot.features.api.commands import RankedWallet, Ranking
from bot.features.economy.leaderboards import ranked
from bot.features.economy.queries import leaders, richer_than
from bot.service.requests import Member
from bot.service.wallets.accounts import stored_or_stand_in
from bot.store.reader import Reader
from bot.store.writer import Writer

LARGEST_PAGE = 100


class ApiLookups:
    def __init__(self, writer: Writer, reader: Reader) -> None:
        self._writer, self._reader = writer, reader

    async def wallet(self, guild_id: int, user_id: int) -> RankedWallet:
        member = Member(user_id, "")
        player = await self._writer.submit(guild_id, None, lambda unit: stored_or_stand_in(unit, member))
        if player.worth is None:
            return RankedWallet(player, None)
        return RankedWallet(player, await richer_than(self._reader.driver, guild_id, None, player.worth) + 1)

    async def ranking(self, guild_id: int, skip: int, count: int) -> Ranking:
        standings = await leaders(self._reader.driver, guild_id, None, skip, min(count, LARGEST_PAGE))
        players = await richer_than(self._reader.driver, guild_id, None, -1)
        return Ranking(players, await ranked(self._reader, guild_id, None, skip, standings))
