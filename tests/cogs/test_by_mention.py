"""Both games and an admin's reset, typed after a mention in dpytest's simulated guild."""

import json

import discord
import discord.ext.test as dpytest
import pytest
from discord.ext.test import backend

from bot.app import build_app
from bot.games.craps.rules.dice import Throw
from bot.practice.clock import PracticeClock
from bot.practice.results import QueuedResults
from bot.service.requests import Member
from bot.settings import Settings
from bot.store.records import TableKey
from tests.support.books import assert_books_balance


class Guild:
    def __init__(self, bot, results):
        self.bot, self.results = bot, results
        config = dpytest.get_config()
        self.channel, (self.ann, self.admin) = config.channels[0], config.members

    async def say(self, member, text):
        """Type a command, and return all the text of the answer."""
        await dpytest.empty_queue()
        await dpytest.message(f"{self.bot.user.mention} {text}", self.channel, member)
        parts = []
        while not dpytest.sent_queue.empty():
            message = dpytest.get_message()
            parts += [message.content, *(text for e in message.embeds for text in (e.title, e.description))]
        return "\n".join(filter(None, parts))

    def queue(self, game, *results):
        for result in results:
            self.results.queue(TableKey(self.channel.guild.id, self.channel.id, game), result)

    async def chips(self):
        player = await self.bot.casino.wallet(self.channel.guild.id, Member(self.ann.id, ""))
        return player.balance, player.staked


@pytest.fixture
async def guild(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    prepare = discord.abc.handle_message_parameters

    def keep_embeds(**options):
        """dpytest looks for a message's embeds only where one without files has them."""
        request = prepare(**options)
        return request._replace(payload=request.payload or json.loads(request.multipart[0]["value"]))

    monkeypatch.setattr(discord.abc, "handle_message_parameters", keep_embeds)
    results, clock = QueuedResults(), PracticeClock()
    bot = build_app(Settings(database=tmp_path / "casino.db", backups=0), clock, results)
    # dpytest builds its guild from the member cache.
    bot._connection._intents.members = bot._connection.member_cache_flags.joined = True
    await bot._async_setup_hook()
    dpytest.configure(bot, members=["ann", "admin"])
    guild = Guild(bot, results)
    manage = discord.Permissions(manage_guild=True)
    await dpytest.add_role(
        guild.admin, backend.make_role("Admins", guild.channel.guild, permissions=manage.value)
    )
    await bot.setup_hook()
    yield guild
    bot.ws = None
    await bot.close()
    assert_books_balance(tmp_path / "casino.db")


async def test_a_turn_of_roulette(guild):
    assert "takes a seat with 1,000 chips" in await guild.say(guild.ann, "roulette join")
    await guild.say(guild.ann, "roulette bet 100 high")
    guild.queue("roulette", 18)
    result = await guild.say(guild.ann, "roulette spin")
    assert all(words in result for words in ("18 red", "lost 100", "**900**"))
    assert await guild.chips() == (900, 0)


async def test_a_round_of_craps(guild):
    await guild.say(guild.ann, "craps bet 10 don't pass")
    guild.queue("craps", Throw(2, 4), Throw(4, 4), Throw(3, 4))
    results = [await guild.say(guild.ann, "craps roll") for _ in range(3)]
    assert all(words in results[-1] for words in ("3 + 4", "Seven-out", "6-8-7, 3 throws", "won 10"))
    assert await guild.chips() == (1010, 0)


async def test_only_an_admin_resets_sets_or_closes(guild):
    await guild.say(guild.ann, "craps bet 400 pass")
    for command in (f"reset {guild.ann.mention}", "reset", f"set {guild.ann.mention} 5k", "close"):
        assert "Manage Server" in await guild.say(guild.ann, f"casino {command}")
    assert await guild.chips() == (600, 400)
    assert "wallet to **1,000 chips**" in await guild.say(guild.admin, f"casino reset {guild.ann.mention}")
    assert await guild.chips() == (1000, 0)
