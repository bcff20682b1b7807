"""A guild that dpytest simulates, with the real bot in it. Commands follow a mention of the bot."""

import itertools
import json
from unittest.mock import AsyncMock, MagicMock

import discord
import discord.ext.test as dpytest
import pytest
from discord.ext.test import backend, factories

from bot.app import build_app
from bot.games.craps.rules.dice import Throw
from bot.practice.clock import PracticeClock
from bot.practice.results import QueuedResults
from bot.practice.transcript import components_in
from bot.service.requests import Member
from bot.settings import Settings
from bot.store.records import TableKey
from tests.support.books import assert_books_balance

FIRST_ID = 1 << 60


def _text_of(content, embeds):
    parts = [content, *(text for embed in embeds for text in (embed.title, embed.description))]
    return "\n".join(filter(None, parts)).replace("**", "")


class Guild:
    """Has the members ann, bob, cy and admin, and the channels casino and lounge."""

    def __init__(self, database, monkeypatch):
        self._database, self._monkeypatch = database, monkeypatch
        self._results, self._clock = QueuedResults(), PracticeClock()
        self.controls = []
        self._message_ids = itertools.count(FIRST_ID + 1_000)

    async def start(self):
        self.bot = build_app(Settings(database=self._database, backups=0), self._clock, self._results)
        # dpytest builds its guild from the member cache.
        self.bot._connection._intents.members = self.bot._connection.member_cache_flags.joined = True
        await self.bot._async_setup_hook()
        # The guild, its channels and its members get the same IDs after a restart.
        self._monkeypatch.setattr(factories, "make_id", itertools.count(FIRST_ID).__next__)
        dpytest.configure(self.bot, text_channels=["casino", "lounge"], members=["ann", "bob", "cy", "admin"])
        self._monkeypatch.setattr(factories, "make_id", self._message_ids.__next__)
        config = dpytest.get_config()
        self.casino, self.lounge = config.guilds[0].text_channels
        self.ann, self.bob, self.cy, self.admin = config.members
        manage_server = discord.Permissions(manage_guild=True).value
        await dpytest.add_role(
            self.admin, backend.make_role("Admins", self.casino.guild, permissions=manage_server)
        )
        await self.bot.setup_hook()

    async def stop(self):
        self.bot.ws = None
        await self.bot.close()

    async def restart(self):
        await self.stop()
        await self.start()

    async def say(self, member, text, channel=None):
        """Give a command, in #casino unless a channel is named, and return all that the bot answers."""
        await dpytest.empty_queue()
        await dpytest.message(f"{self.bot.user.mention} {text}", channel or self.casino, member)
        answers = [dpytest.get_message() for _ in range(dpytest.sent_queue.qsize())]
        return "\n".join(_text_of(answer.content, answer.embeds) for answer in answers)

    async def press(self, member, label):
        """Press the newest button with this label, and return the answer. dpytest cannot by itself."""
        await self.bot.cards.flush()
        *_, custom_id = (control["custom_id"] for control in self.controls if control.get("label") == label)
        press = MagicMock(
            discord.Interaction,
            id=next(self._message_ids),
            type=discord.InteractionType.component,
            data={"custom_id": custom_id},
            user=member,
            guild=member.guild,
            guild_id=member.guild.id,
            channel=self.casino,
            channel_id=self.casino.id,
            permissions=member.guild_permissions,
            app_permissions=discord.Permissions.all(),
            message=None,
            response=MagicMock(discord.InteractionResponse, is_done=lambda: False),
            created_at=discord.utils.utcnow(),
        )
        await self.bot.on_interaction(press)
        answer = press.response.method_calls[-1].kwargs
        return _text_of(answer.get("content"), answer.get("embeds", ()))

    async def spin(self, member, pocket, channel=None):
        """Spin, and have the ball land on a pocket."""
        self._results.queue(self._key("roulette", channel), pocket)
        return await self.say(member, "roulette spin", channel)

    async def roll(self, member, first, second):
        """Throw these two dice, once the table has had its time to bet."""
        await self._clock.advance(10)
        self._results.queue(self._key("craps"), Throw(first, second))
        return await self.say(member, "craps roll")

    async def chips(self, member):
        """Return a member's balance, and what they have at stake."""
        player = await self.bot.casino.wallet(self.casino.guild.id, Member(member.id, ""))
        return player.balance, player.staked

    async def turn(self, game):
        """Return the member whose turn it is, or who has the dice."""
        view = await self.bot.casino.table(self._key(game))
        return self.casino.guild.get_member(view.players[view.table.turn].user_id)

    def _key(self, game, channel=None):
        return TableKey(self.casino.guild.id, (channel or self.casino).id, game)


@pytest.fixture
async def guild(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    prepare = discord.abc.handle_message_parameters

    def keep_embeds(**options):
        """dpytest looks for a message's embeds only where one without files has them. It drops buttons."""
        request = prepare(**options)
        payload = request.payload or json.loads(request.multipart[0]["value"])
        guild.controls += components_in(payload.get("components", []))
        return request._replace(payload=payload)

    monkeypatch.setattr(discord.abc, "handle_message_parameters", keep_embeds)
    # dpytest cannot edit a message by its ID, as the bot does to a table's card.
    monkeypatch.setattr(discord.PartialMessage, "edit", AsyncMock())
    guild = Guild(tmp_path / "casino.db", monkeypatch)
    await guild.start()
    yield guild
    await guild.stop()
    assert_books_balance(tmp_path / "casino.db")
