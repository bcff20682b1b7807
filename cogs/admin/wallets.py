"""/casino commands on wallets, players and tables."""

from dataclasses import replace
from functools import partial

import discord

from bot.core.amounts import parse_number
from bot.service.reports import Caller
from bot.store.records import Kind
from bot.ui import admin_notes, chronicle_notes
from bot.ui.callers import member_of
from bot.ui.notes import Note
from bot.ui.reply import Context
from bot.ui.roll_call import Unanswered
from cogs.admin.base import CONFIRMED, REASON, AdminBase, admin
from cogs.declare import command

_UNCHECKED = "unchecked"
_WHOSE = "Whose wallet"
_AMOUNT = "Such as 500, 2k or half"


class WalletCommands(AdminBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.on_answer("reset", self._reset_everyone)
        self.on_answer("season", self._new_season)

    @command(admin, "set", player=_WHOSE, amount="The new balance, such as 0, 500 or 2k", reason=REASON)
    async def set_wallet(
        self, ctx: Context, player: discord.Member, amount: str, reason: str | None = None
    ) -> None:
        """Set one wallet's balance."""
        await self._change(ctx, Kind.SET, player, amount, reason)

    @command(admin, player=_WHOSE, amount=_AMOUNT, reason=REASON)
    async def give(
        self, ctx: Context, player: discord.Member, amount: str, reason: str | None = None
    ) -> None:
        """Give a player new chips."""
        await self._change(ctx, Kind.GIVE, player, amount, reason)

    @command(admin, player=_WHOSE, amount=_AMOUNT, reason=REASON)
    async def take(
        self, ctx: Context, player: discord.Member, amount: str, reason: str | None = None
    ) -> None:
        """Take chips from a wallet."""
        await self._change(ctx, Kind.TAKE, player, amount, reason)

    @command(admin, player="Whose wallet. Leave it out for everyone's", reason=REASON)
    async def reset(
        self, ctx: Context, player: discord.Member | None = None, reason: str | None = None
    ) -> None:
        """Void live bets, then set the starting chips."""

        async def work(caller: Caller) -> list[Note]:
            if player:
                return [self.tell(await self.casino.admin.reset(caller, member_of(player)))]
            text = "This voids every live bet on the server and sets **every** wallet to the starting chips."
            return [self.ask(caller, "reset", text, {"Reset everyone": ""})]

        await self.serve(ctx, reason, work)

    @command(admin, reason=REASON)
    async def season(self, ctx: Context, reason: str | None = None) -> None:
        """Archive the standings, name the winners and start everyone afresh."""

        async def work(caller: Caller) -> list[Note]:
            text = (
                "This ends the season: the tables close and return their stakes, the standings are archived, "
                "and **every** wallet starts afresh. It cannot be undone."
            )
            return [self.ask(caller, "season", text, {"Start new season": ""})]

        await self.serve(ctx, reason, work)

    @command(admin, action="Its number. Leave it out for the latest that still stands", reason=REASON)
    async def undo(self, ctx: Context, action: str | None = None, reason: str | None = None) -> None:
        """Reverse a reset, set, give, take or import."""
        await self.act(ctx, reason, lambda caller: self.casino.sweeps.undo(caller, parse_number(action)))

    @command(admin, player="Who may no longer play", reason=REASON)
    async def ban(self, ctx: Context, player: discord.Member, reason: str | None = None) -> None:
        """Shut a player out of the casino, and return their stakes."""
        await self.act(
            ctx, reason, lambda caller: self.casino.admin.set_ban(caller, member_of(player), banned=True)
        )

    @command(admin, player="Who may play again", reason=REASON)
    async def unban(self, ctx: Context, player: discord.Member, reason: str | None = None) -> None:
        """Lift a ban."""
        await self.act(
            ctx, reason, lambda caller: self.casino.admin.set_ban(caller, member_of(player), banned=False)
        )

    @command(admin, reason=REASON)
    async def close(self, ctx: Context, reason: str | None = None) -> None:
        """Close this channel's tables, and return every stake."""

        async def work(caller: Caller) -> list[Note]:
            done = await self.casino.admin.close(caller)
            self.log(done)
            return [
                admin_notes.answer(done),
                *[note for table in done.tables for note in await self.host.answer(table)],
            ]

        await self.serve(ctx, reason, work)

    async def _change(
        self, ctx: Context, kind: Kind, player: discord.Member, amount: str, reason: str | None
    ) -> None:
        await self.act(
            ctx,
            reason,
            lambda caller: self.casino.admin.change_wallet(caller, kind, member_of(player), amount),
        )

    async def _reset_everyone(self, _press: discord.Interaction, caller: Caller, _answer: str) -> Note:
        return self.tell(await self.casino.sweeps.reset(caller))

    async def _new_season(self, press: discord.Interaction, caller: Caller, answer: str) -> Note:
        if answer != _UNCHECKED:
            try:
                await self.casino.chronicle.hide_departed(
                    caller.guild_id, partial(self.wiring.roll_call.insist, press.guild)
                )
            except Unanswered:
                text = "Discord did not tell me who has left the server, so one of them could win."
                answers = {"Try again": "", "Start anyway": _UNCHECKED}
                # The same question, so that it still acts once.
                asker = replace(caller, action_id=caller.action_id.removeprefix(CONFIRMED))
                return self.ask(asker, "season", text, answers)
        done = await self.casino.sweeps.reset(caller, new_season=True)
        if done.deed.cursor is not None:
            return self.tell(done)
        final = await self.standings(press.guild, caller, int(done.deed.detail))
        winners = chronicle_notes.leaders(final, sum(rank <= 3 for rank, _ in final.rows))
        return self.tell(done, "**The winners:**", *winners)
