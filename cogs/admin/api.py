"""/casino api"""

from functools import partial

import discord

from bot.discord_ui.actors import actor_of
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Source, interaction_of
from bot.features.api.commands import MakeApiKey, RevokeApiKey
from bot.features.api.words import new_key, offer_key, revoked
from bot.service.access import check_may_manage_key
from cogs.admin.base import REASON, AdminBase, admin
from cogs.declare import choices, command


class ApiCommands(AdminBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._new_key = partial(new_key, web_url=self.wiring.web_url)
        self.on_answer("api", self._make_key)

    @command(admin, action="Make a new key, which replaces any other, or revoke the key", reason=REASON)
    @choices(action=("new", "revoke"))
    async def api(self, source: Source, action: str = "new", reason: str | None = None) -> None:
        """Make or revoke the key with which other bots pay in chips."""
        if action == "revoke":
            await self.answer(source, RevokeApiKey(), revoked, reason)
        elif interaction_of(source):
            await self.answer(source, MakeApiKey(), self._new_key, reason)
        else:
            # An answer to a mention is public. A press's is not.
            check_may_manage_key(actor_of(source))
            await self.ask(source, offer_key(), reason)

    async def _make_key(self, press: discord.Interaction, question_id: str, _answer: str) -> Answer:
        return await self.confirm(press, question_id, MakeApiKey(), self._new_key)
