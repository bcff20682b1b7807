"""/balance, /daily and /give"""

from functools import partial

import discord

from bot.discord_ui.actors import member_of
from bot.discord_ui.reply import Context
from bot.features.economy.words import wallets
from bot.service.commands import ClaimDaily, Give, ShowBalance
from cogs.base import CasinoCog
from cogs.declare import command


class WalletCog(CasinoCog):
    async def cog_load(self) -> None:
        self.dispatcher.route("daily", lambda press, _: self.answer(press, ClaimDaily(), wallets.daily))

    @command(player="Whose wallet. Leave it out for your own")
    async def balance(self, ctx: Context, player: discord.Member | None = None) -> None:
        """Show a wallet, and the chips at stake."""
        whose = player or ctx.author
        await self.answer(
            ctx, ShowBalance(member_of(whose)), partial(wallets.balance, own=whose == ctx.author)
        )

    @command()
    async def daily(self, ctx: Context) -> None:
        """Collect today's free chips, or if you are broke, the hourly rescue."""
        await self.answer(ctx, ClaimDaily(), wallets.daily)

    @command(player="Who gets them", amount="Such as 100, 1.5k or half")
    async def give(self, ctx: Context, player: discord.Member, amount: str) -> None:
        """Give some of your chips to another player."""
        await self.answer(ctx, Give(member_of(player), amount), wallets.gift)
