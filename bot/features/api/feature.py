"""Plugs the API's commands into the casino."""

from typing import Any

from bot.features.api import commands, queries
from bot.features.api.keys import ApiKeys
from bot.features.api.transfers import ApiTransfers
from bot.features.economy.leaderboards import ranked
from bot.features.economy.queries import leaders, richer_than
from bot.language import N_
from bot.service.feature import Feature
from bot.service.requests import Member, Request
from bot.service.services import Services
from bot.service.wallets.accounts import stored_or_stand_in
from bot.store.records import Player
from bot.text.refusals import sentences_in


class Api(Feature):
    sentences = sentences_in("bot.features.api")
    tip = N_("`/casino api` lets other bots pay in chips.")

    def __init__(self, services: Services) -> None:
        log, handle, shards = services.admin_log, services.handle, services.cache.database.driver.shards
        self._writer, self._reader = services.writer, services.reader
        self.keys = ApiKeys(log, self._reader, shards, services.clock)
        handle(commands.MakeApiKey, self.keys.make)
        handle(commands.RevokeApiKey, self.keys.revoke)
        handle(commands.ReadWallet, self._wallet)
        handle(commands.ReadRanking, self._ranking)
        handle(commands.TransferChips, ApiTransfers(self._writer, log, services.options.directory).make)

    async def _wallet(self, request: Request[Any], asked: commands.ReadWallet) -> commands.RankedWallet:
        # No lookup asks Discord, whose allowance a bot that polls would use up.
        guild_id, member = request.guild_id, Member(asked.user_id, "")
        player = await self._writer.submit(guild_id, None, lambda unit: stored_or_stand_in(unit, member))
        if player.worth is None:
            return commands.RankedWallet(player, None)
        richer = await richer_than(self._reader.driver, guild_id, None, player.worth)
        return commands.RankedWallet(player, richer + 1)

    async def _ranking(self, request: Request[Any], asked: commands.ReadRanking) -> commands.Ranking:
        guild_id, driver = request.guild_id, self._reader.driver
        standings = await leaders(driver, guild_id, None, asked.skip, min(asked.count, commands.LARGEST_PAGE))
        players = await richer_than(driver, guild_id, None, -1)
        return commands.Ranking(players, await ranked(self._reader, guild_id, None, asked.skip, standings))

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        return {"api_transfers": queries.remembered_for(guild_id, player.account)}
