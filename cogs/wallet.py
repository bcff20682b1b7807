"""/balance, /daily and /give"""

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
        """Collect today's free chips, or if you are broke, the hourly rescue."""
        await self.desk.serve(ctx, self._daily)

    @command(player="Who gets them", amount="Such as 100, 1.5k or half")
    async def give(self, ctx: Context, player: discord.Member, amount: str) -> None:
        """Give some of your chips to another player."""

        async def work(caller: Caller) -> list[Note]:
            return [wallet_notes.gift(*await self.casino.wallets.give(caller, member_of(player), amount))]

        await self.desk.serve(ctx, work)

    async def _daily(self, caller: Caller) -> list[Note]:
        return [wallet_notes.daily(*await self.casino.wallets.daily(caller))]
