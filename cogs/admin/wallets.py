"""/casino commands on wallets, players and tables."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.discord_ui.actors import actor_from, member_of
from bot.discord_ui.controls import number
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Source
from bot.features.admin.commands import (
    ChangeWallet,
    CloseTables,
    ResetEveryone,
    ResetWallet,
    SetBan,
    TakeGiftsBack,
    UndoAction,
)
from bot.features.admin.words import questions
from bot.features.economy.commands import EndSeason
from bot.features.economy.words import seasons
from bot.service.requests import Refused
from bot.store.records import AdminKind
from cogs.admin.base import REASON, AdminBase, admin, reason_in
from cogs.declare import command

_WHOSE = "Whose wallet"
_AMOUNT = "Such as 500, 2k or half"


class WalletCommands(AdminBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.on_answer("reset", self._reset_everyone)
        self.on_answer("season", self._new_season)
        self.dispatcher.route("gifts-back", self._take_gifts_back)

    @command(admin, "set", player=_WHOSE, amount="The new balance, such as 0, 500 or 2k", reason=REASON)
    async def set_wallet(
        self, source: Source, player: discord.Member, amount: str, reason: str | None = None
    ) -> None:
        """Set one wallet's balance."""
        await self.answer(source, ChangeWallet(AdminKind.SET, member_of(player), amount), self.acted, reason)

    @command(admin, player=_WHOSE, amount=_AMOUNT, reason=REASON)
    async def give(
        self, source: Source, player: discord.Member, amount: str, reason: str | None = None
    ) -> None:
        """Give a player new chips."""
        await self.answer(source, ChangeWallet(AdminKind.GIVE, member_of(player), amount), self.acted, reason)

    @command(admin, player=_WHOSE, amount=_AMOUNT, reason=REASON)
    async def take(
        self, source: Source, player: discord.Member, amount: str, reason: str | None = None
    ) -> None:
        """Take chips from a wallet."""
        await self.answer(source, ChangeWallet(AdminKind.TAKE, member_of(player), amount), self.acted, reason)

    @command(admin, player="Whose wallet. Leave it out for everyone's", reason=REASON)
    async def reset(
        self, source: Source, player: discord.Member | None = None, reason: str | None = None
    ) -> None:
        """Void live bets, then set the starting chips."""
        if player:
            await self.answer(source, ResetWallet(member_of(player)), self.acted, reason)
        else:
            await self.ask(source, questions.reset(), reason)

    @command(admin, reason=REASON)
    async def season(self, source: Source, reason: str | None = None) -> None:
        """Archive the standings, name the winners and start everyone afresh."""
        await self.ask(source, seasons.question(), reason)

    @command(admin, action="Its number. Leave it out for the latest that still stands", reason=REASON)
    async def undo(self, source: Source, action: str | None = None, reason: str | None = None) -> None:
        """Reverse a reset, set, give, take or import."""
        await self.answer(source, UndoAction(action), self.acted, reason)

    @command(admin, player="Who may no longer play", reason=REASON)
    async def ban(self, source: Source, player: discord.Member, reason: str | None = None) -> None:
        """Shut a player out of the casino, and return their stakes."""
        rights = actor_from(player)
        ban = SetBan(rights.member, banned=True, roles=rights.roles, manages_server=rights.manages_server)
        await self.answer(source, ban, self.acted, reason)

    @command(admin, player="Who may play again", reason=REASON)
    async def unban(self, source: Source, player: discord.Member, reason: str | None = None) -> None:
        """Lift a ban."""
        await self.answer(source, SetBan(member_of(player), banned=False), self.acted, reason)

    @command(admin, reason=REASON)
    async def close(self, source: Source, reason: str | None = None) -> None:
        """Close this channel's tables, and return every stake."""
        await self.answer(source, CloseTables(), self.acted, reason)

    async def _take_gifts_back(self, press: discord.Interaction, route: Sequence[str]) -> None:
        taken = self.dispatcher.worded(press, TakeGiftsBack(number(":".join(route))), self.acted)
        await self.dispatcher.serve(press, taken, confirms=True)

    async def _reset_everyone(self, press: discord.Interaction, question_id: str, _answer: str) -> Answer:
        return await self.confirm(press, question_id, ResetEveryone(), self.acted)

    async def _new_season(self, press: discord.Interaction, question_id: str, answer: str) -> Answer:
        word = partial(seasons.season_ended, phrasebook=self.dispatcher.phrasebook)
        said = await self.confirm(press, question_id, EndSeason(answer != seasons.UNCHECKED), word)
        if isinstance(said, Refused) and said.code == "members_unknown":
            # The question keeps its ID, so that only one of its buttons can end a season.
            again = seasons.season_again(self.dispatcher.phrasebook.say(said))
            return [self.question(again, question_id, reason_in(press))]
        return said
