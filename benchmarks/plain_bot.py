"""The baseline for answers: a discord.py bot whose hybrid command only replies, on Croupier's event loop."""

import os

import discord
import uvloop
from discord.ext import commands

_WITH_KEYPAD = "WITH_KEYPAD" in os.environ

bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)


@bot.hybrid_group()
async def roulette(ctx: commands.Context[commands.Bot]) -> None:
    pass


@roulette.command()  # type: ignore[arg-type]
async def bet(ctx: commands.Context[commands.Bot], amount: str, on: str) -> None:
    await ctx.send(f"You bet {amount} on {on}.", ephemeral=True, view=_keypad() if _WITH_KEYPAD else None)  # type: ignore[arg-type]


def _keypad() -> discord.ui.View:
    """As many buttons and choices as a slip has, made in discord.py's usual way."""
    view = discord.ui.View(timeout=None)
    for number in range(9):
        view.add_item(discord.ui.Button(label="Red", custom_id=f"croupier:roulette:bet:1:1:{number}"))
    sizes = [discord.SelectOption(label=f"Chip size: {size}", value=str(size)) for size in range(11)]
    view.add_item(discord.ui.Select(custom_id="croupier:roulette:size", options=sizes))
    view.stop()
    return view


if __name__ == "__main__":
    uvloop.run(bot.start(os.environ["DISCORD_TOKEN"]))
