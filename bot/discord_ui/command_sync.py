"""Sending Discord the slash commands, but only when they have changed: it limits how often."""

import hashlib
import json
import logging
from functools import partial

from discord.ext import commands

from bot.discord_ui.blocked_channels import SEND_FAILURES, may_pass
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.store.engines.driver import StoreError

log = logging.getLogger(__name__)

RETRY_SECONDS = 300


async def sync_commands(bot: commands.Bot, casino: Casino, clock: Clock) -> None:
    tree = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    digest = hashlib.sha256(json.dumps([bot.application_id, tree], sort_keys=True).encode()).hexdigest()
    try:
        if await casino.notebook.note("commands") != digest:
            await bot.tree.sync()
            await casino.notebook.set_note("commands", digest)
            log.info("Sent the slash commands to Discord")
    except (*SEND_FAILURES, StoreError) as error:
        if not may_pass(error):
            raise
        log.warning("The slash commands were not sent, and will be tried again: %s", error)
        clock.call_at(clock.now() + RETRY_SECONDS, partial(sync_commands, bot, casino, clock))
