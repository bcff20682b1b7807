"""Answering a request for the felt: with a link, or by launching the Activity."""

from collections.abc import Callable, Collection

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.actors import channel_of
from bot.discord_ui.dispatcher import Answer, Dispatcher
from bot.discord_ui.felt.activity import DiscordActivity
from bot.discord_ui.reply import Source, interaction_of
from bot.service.casino import Casino
from bot.service.commands import IssueLink
from bot.service.requests import Refused
from bot.text.felt import felt_link, felt_offer


class FeltLinks:
    def __init__(
        self,
        casino: Casino,
        dispatcher: Dispatcher,
        games: Collection[str],
        address: Callable[[str, str], str],
        activity: DiscordActivity | None,
    ) -> None:
        """`games` are those whose felt is served. `address` makes a link of a game and a token."""
        self._casino = casino
        self._dispatcher, self._games, self.address, self._activity = dispatcher, games, address, activity

    async def send(self, source: Source, game: str) -> None:
        async def work() -> Answer:
            if not await self._casino.playable(channel_of(source), [game]):
                raise Refusal("game_off", game=game)
            if game not in self._games:
                raise Refusal("felt_off", game=game)
            if interaction_of(source) is None:
                return [felt_offer(game)]
            outcome = await self._dispatcher.submit(source, IssueLink())
            if isinstance(outcome, Refused):
                return outcome
            return [felt_link(game, self.address(game, outcome.value), has_activity=bool(self._activity))]

        await self._dispatcher.serve(source, work())

    async def launch(self, press: discord.Interaction, game: str) -> None:
        async def work() -> Answer:
            if self._activity is None or game not in self._games:
                raise Refusal("unknown_button")
            self._activity.expect(channel_of(press).id, press.user.id, game)
            try:
                await press.response.launch_activity()
            except discord.HTTPException as error:
                raise Refusal("activity_not_launched") from error
            return []

        await self._dispatcher.serve(press, work())
