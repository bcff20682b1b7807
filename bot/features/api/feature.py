"""Plugs the API's commands into the casino."""

from typing import Any

from bot.features.api import commands, queries
from bot.features.api.keys import ApiKeys
from bot.features.api.lookups import ApiLookups
from bot.features.api.transfers import ApiTransfers
from bot.language import N_
from bot.service.feature import Feature
from bot.service.services import Services
from bot.store.records import Player
from bot.text.refusals import sentences_in


class Api(Feature):
    sentences = sentences_in("bot.features.api")
    tip = N_("`/casino api` lets other bots pay in chips.")

    def __init__(self, services: Services) -> None:
        writer, log, handle, self._reader = (
            services.writer,
            services.admin_log,
            services.handle,
            services.reader,
        )
        keys = self.keys = ApiKeys(log, self._reader, services.cache.database.driver.shards, services.clock)
        lookups = ApiLookups(writer, self._reader)
        handle(commands.MakeApiKey, lambda request, _: keys.make(request))
        handle(commands.RevokeApiKey, lambda request, _: keys.revoke(request))
        handle(commands.ReadWallet, lambda request, asked: lookups.wallet(request.guild_id, asked.user_id))
        handle(
            commands.ReadRanking,
            lambda request, asked: lookups.ranking(request.guild_id, asked.skip, asked.count),
        )
        handle(commands.TransferChips, ApiTransfers(writer, log, services.options.directory).make)

    async def export(self, guild_id: int, user_id: int, player: Player) -> dict[str, Any]:
        return {
            "api_transfers": [
                {"admin_action": one.admin_action, "balance": one.balance, "expires_at": int(one.expires_at)}
                for one in await queries.remembered_for(self._reader.driver, guild_id, player.account)
            ]
        }
