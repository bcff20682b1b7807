"""/balance, /daily, /give, /leaderboard, /stats and /history"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord

from bot.discord_ui.actors import member_of, user_of
from bot.discord_ui.controls import number
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Source, interaction_of, press_of
from bot.features.economy.balance_chart import balance_chart
from bot.features.economy.commands import (
    ClaimDaily,
    Give,
    ShowBalance,
    ShowHistory,
    ShowLeaderboard,
    ShowStats,
)
from bot.features.economy.words import standings, wallets
from bot.features.economy.words.history import history, offer_history
from bot.language import _
from bot.service.requests import Member, Refused
from cogs.base import CasinoCog
from cogs.declare import command


class EconomyCog(CasinoCog):
    async def cog_load(self) -> None:
        self.dispatcher.route("daily", lambda press, _route: self.dispatcher.serve(press, self._claim(press)))
        self.dispatcher.route("leaders", self._leaders_turned)
        self.dispatcher.route("post-leaders", partial(self._leaders_turned, public=True))
        self.dispatcher.route("history", self._history_turned)

    @command(player="Whose wallet. Leave it out for your own")
    async def balance(self, source: Source, player: discord.Member | None = None) -> None:
        """Show a wallet, and the chips at stake."""
        whose = player or user_of(source)
        word = partial(wallets.balance, own=whose == user_of(source))
        await self.answer(source, ShowBalance(member_of(whose)), word)

    @command()
    async def daily(self, source: Source) -> None:
        """Collect today's free chips, or if you are broke, the hourly rescue."""
        await self.dispatcher.serve(source, self._claim(source))

    async def _claim(self, source: Source) -> Answer:
        """Claim the daily. That ends any refusal for want of chips, whose button may be the one pressed."""
        said = await self.dispatcher.worded(source, ClaimDaily(), wallets.daily)
        if isinstance(said, Refused):
            return said
        if (press := press_of(source)) and press.message and press.message.flags.ephemeral:
            return [replace(said[0], in_place=True)]
        return [replace(said[0], then=lambda _sent: self.dispatcher.drop_refusal(source))]

    @command(player="Who gets them", amount="Such as 100, 1.5k or half")
    async def give(self, source: Source, player: discord.Member, amount: str) -> None:
        """Give some of your chips to another player."""
        await self.answer(source, Give(member_of(player), amount), wallets.gift)

    @command(season="A past season's number", public="Post it in the channel, for everyone to see")
    async def leaderboard(self, source: Source, season: str | None = None, public: bool = False) -> None:
        """Show who has the most chips, and your rank."""
        # The answer to a mention is always in the channel.
        await self._leaders(source, ShowLeaderboard(season), public=public or interaction_of(source) is None)

    @command(player="Whose results. Leave it out for your own")
    async def stats(self, source: Source, player: discord.Member | None = None) -> None:
        """Show a player's results and luck, with a chart."""
        await self.dispatcher.serve(
            source, self._stats(source, ShowStats(member_of(player or user_of(source))))
        )

    @command(player="Whose history, for admins. Leave it out for your own")
    async def history(self, source: Source, player: discord.Member | None = None) -> None:
        """Show every move of your chips."""
        show = ShowHistory(member=member_of(player) if player else None)
        # The answer to a mention is always in the channel.
        await self.answer(source, show, history if interaction_of(source) else offer_history)

    async def _stats(self, source: Source, show: ShowStats) -> Answer:
        outcome = await self.dispatcher.submit(source, show)
        if isinstance(outcome, Refused):
            return outcome
        figures, games = outcome.value, self.presenter.words.values()
        chart = await self.chart(balance_chart(figures.balances)) if len(figures.balances) > 1 else None
        return [
            standings.stats(figures, await self.dispatcher.chips(source), games, chart, self.casino.badges)
        ]

    async def _leaders(self, source: Source, show: ShowLeaderboard, *, public: bool) -> None:
        word = partial(standings.leaderboard, games=self.casino.table_games, public=public)
        await self.answer(source, show, word)

    async def _history_turned(self, press: discord.Interaction, route: Sequence[str]) -> None:
        page, _colon, user_id = ":".join(route).partition(":")
        member = Member(number(user_id), _("That member")) if user_id else None
        await self.answer(press, ShowHistory(number(page), member), history)

    async def _leaders_turned(
        self, press: discord.Interaction, route: Sequence[str], *, public: bool = False
    ) -> None:
        season, _colon, page = ":".join(route).partition(":")
        await self._leaders(press, ShowLeaderboard(str(number(season)), number(page)), public=public)
