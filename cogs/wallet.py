"""/balance and /daily"""

import discord

from bot.service.reports import Caller
from bot.ui import wallet_notes
from bot.ui.callers import member_of
from bot.ui.notes import Note
from bot.ui.reply import Context
from cogs.base import CasinoCog
from cogs.declare import command


class WalletCog(CasinoCog):
    async def cog_load(self) -> None:
        self.desk.route("daily", lambda _press, _route, caller: self._daily(caller))

    @command(player="Whose wallet. Leave it out for your own")
    async def balance(self, ctx: Context, player: discord.Member | None = None) -> None:
        """Show a wallet, and the chips at stake."""

        async def work(caller: Caller) -> list[Note]:
            member = member_of(player) if player else caller.member
            statement = await self.casino.wallets.balance(caller, member)
            return [wallet_notes.balance(statement, own=member == caller.member)]

        await self.desk.serve(ctx, work)

    @command()
    async def daily(self, ctx: Context) -> None:
        """Collect today's free chips."""
        await self.desk.serve(ctx, self._daily)

    async def _daily(self, caller: Caller) -> list[Note]:
        return [wallet_notes.daily(await self.casino.wallets.daily(caller))]
