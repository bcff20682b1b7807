"""/casino"""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.service.reports import Caller, Member
from bot.store.writer import Repeated
from bot.ui import wallet_notes
from bot.ui.callers import NOT_AN_ADMIN, is_admin, member_of
from bot.ui.notes import Note
from bot.ui.reply import Context
from bot.ui.table_notes import action_notes
from cogs.base import CasinoCog
from cogs.declare import command, group


class AdminCog(CasinoCog):
    async def cog_load(self) -> None:
        self.desk.route("reset", self._reset_confirmed)

    def cog_check(self, ctx: Context) -> bool:
        # A server can override `default_permissions`, and the text form never sees it. This covers both.
        if not is_admin(ctx):
            raise commands.CheckFailure(NOT_AN_ADMIN)
        return True

    @group("casino")
    @app_commands.default_permissions(manage_guild=True)
    async def admin(self, ctx: Context) -> None:
        """Run this server's casino."""

    @command(admin, player="Whose wallet. Leave it out for everyone's")
    async def reset(self, ctx: Context, player: discord.Member | None = None) -> None:
        """Void live bets, then set the starting chips."""

        async def work(caller: Caller) -> list[Note]:
            if player is None:
                return [wallet_notes.confirm_reset(caller.action_id)]
            return await self._reset(caller, member_of(player))

        await self.desk.serve(ctx, work)

    @command(admin, "set", player="Whose wallet", amount="The new balance, such as 0, 500 or 2k")
    async def set_wallet(self, ctx: Context, player: discord.Member, amount: str) -> None:
        """Set one wallet's balance."""

        async def work(caller: Caller) -> list[Note]:
            return [
                wallet_notes.wallet_set(await self.casino.admin.set_wallet(caller, member_of(player), amount))
            ]

        await self.desk.serve(ctx, work)

    @command(admin)
    async def close(self, ctx: Context) -> None:
        """Close this channel's tables, and return every stake."""

        async def work(caller: Caller) -> list[Note]:
            reports = await self.casino.admin.close(caller)
            return [note for r in reports for note in action_notes(r, self.wiring.views[r.place.game])]

        await self.desk.serve(ctx, work)

    async def _reset_confirmed(
        self, press: discord.Interaction, route: Sequence[str], caller: Caller
    ) -> list[Note]:
        if not is_admin(press):
            raise Refusal(NOT_AN_ADMIN)
        try:
            # Keyed on the question, not the press, so that one question resets once.
            return await self._reset(replace(caller, action_id=f"confirm:{route[0]}"), None)
        except Repeated:
            raise Refusal("That reset is done already. `/casino reset` asks for another.") from None

    async def _reset(self, caller: Caller, member: Member | None) -> list[Note]:
        reset = await self.casino.admin.reset(caller, member)
        for report in reset.tables:
            self.wiring.announcer.announce_soon(report)
        return [wallet_notes.reset_done(reset, member)]
