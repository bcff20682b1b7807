"""Posting admin actions to their server's log channel."""

import logging
from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import SEND_FAILURES, Blocked, BlockedChannels, may_pass
from bot.discord_ui.payloads import to_send
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.events import AdminActed, CasinoEvent
from bot.store.engines.driver import StoreError
from bot.text.admin.actions import log_entry
from bot.text.formatting import ChipName

log = logging.getLogger(__name__)


class LogChannel:
    def __init__(
        self, client: discord.Client, casino: Casino, blocked: BlockedChannels, clock: Clock
    ) -> None:
        self._client, self._casino, self._blocked, self._clock = client, casino, blocked, clock

    async def on_event(self, event: CasinoEvent) -> None:
        if isinstance(event, AdminActed):
            # In a task of its own, so that one server's slow channel holds up no other's.
            self._clock.call_at(self._clock.now(), partial(self._post, event))

    async def catch_up(self) -> None:
        """Post those done in a shell, or missed while the bot or Discord was down."""
        for acted in await self._casino.admin_log.unlogged():
            await self._post(acted)

    async def _post(self, acted: AdminActed) -> None:
        try:
            await self._post_and_mark(acted)
        except (Refusal, StoreError) as error:
            log.info("Action #%s will be posted at the next start: %s", acted.action.number, error)

    async def _post_and_mark(self, acted: AdminActed) -> None:
        if acted.old_log:
            await self._send(acted, acted.old_log)
        if acted.action.logged or acted.action.cursor is not None:
            return
        channel_id = (await self._casino.settings_of(acted.guild_id)).log_channel
        if channel_id is None or await self._send(acted, channel_id):
            await self._casino.admin_log.mark_logged(acted.guild_id, acted.action.number)

    async def _send(self, acted: AdminActed, channel_id: int) -> bool:
        """Returns False if it is worth trying again."""
        chips = ChipName.of(await self._casino.settings_of(acted.guild_id))
        try:
            with self._blocked.trying(channel_id):
                await self._client.get_partial_messageable(channel_id).send(
                    **to_send(log_entry(acted, chips))
                )
        except SEND_FAILURES as error:
            log.warning(
                "Action #%s of server %s was not logged: %s", acted.action.number, acted.guild_id, error
            )
            return isinstance(error, Blocked) or not may_pass(error)
        return True
