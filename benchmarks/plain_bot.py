"""The baseline for answers: a discord.py bot whose hybrid command only replies, on Croupier's event loop."""

import os

import discord
import uvloop
from discord.ext import commands

bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True), max_messages=None)


@bot.hybrid_group()
async def roulette(ctx: commands.Context[commands.Bot]) -> None:
    pass


@roulette.command()  # type: ignore[arg-type]
async def bet(ctx: commands.Context[commands.Bot], amount: str, on: str) -> None:
    await ctx.send(f"You bet {amount} on {on}.", ephemeral=True)


if __name__ == "__main__":
    uvloop.run(bot.start(os.environ["DISCORD_TOKEN"]))
