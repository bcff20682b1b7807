"""Speaking in a table's channel when no command is waiting for an answer."""

import logging
from collections.abc import Mapping
from functools import partial

import discord

from bot.service.clock import Clock
from bot.service.reports import Report
from bot.ui.table_notes import action_notes
from bot.ui.views.base import GameView

log = logging.getLogger(__name__)


class ChannelAnnouncer:
    def __init__(self, client: discord.Client, views: Mapping[str, GameView], clock: Clock) -> None:
        self._client, self._views, self._clock = client, views, clock

    def announce_soon(self, report: Report) -> None:
        """Announce without holding up the answer to the command in hand."""
        self._clock.call_at(self._clock.now(), partial(self.announce, report))

    async def announce(self, report: Report) -> None:
        place = report.place
        cached = self._client.get_channel(place.channel_id)
        partial_channel = self._client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)
        channel = cached if isinstance(cached, discord.abc.Messageable) else partial_channel
        try:
            for note in action_notes(report, self._views[place.game]):
                await channel.send(**note.arguments())
        except (discord.HTTPException, OSError) as error:
            log.warning("An announcement in channel %s was not delivered: %s", place.channel_id, error)
