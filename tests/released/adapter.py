"""The one module here that knows internal code: the practice room, simcord and the loopback Discord.

When that code moves, change this module, and leave the tests and recordings as they are.
"""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

import discord
import simcord

from bot.practice.transcript import components_in
from loopback.postgres import free_port, programs, throwaway_postgres
from loopback.server import loopback_discord, until
from tests.support.scripted import scripted
from tests.support.stores import as_setting

__all__ = ["as_setting", "free_port", "loopback_discord", "programs", "throwaway_postgres", "until"]

# The recorded databases hold these IDs.
SERVERS = {"Riverside": 1000, "Hilltop": 2000}
CHANNELS = ("casino", "lounge", "dice", "office")
REGULARS = ("alice", "bob", "carol", "dave", "erin", "frank", "grace", "heidi", "ivan", "judy", "admin")
GUESTS = tuple(f"guest{number}" for number in range(1, 12))
USERS = {name: user_id for user_id, name in enumerate([*REGULARS, *GUESTS], 10**17 + 1)}


@dataclass(frozen=True)
class Answer:
    refused: bool
    text: str


class World:
    """`play` takes script lines, and raises if the bot fails. `chips` gives a balance and what is staked."""

    def __init__(self, script):
        self.play, self.chips, self.turn, self.mention = script, script.chips, script.turn, script.mention
        self._room, self._backend = script.room, script.room.env.backend

    def synced_commands(self):
        """The slash commands, as the bot sent them to Discord."""
        return list(self._backend.commands[None].values())

    def components(self):
        """Each button and menu on the bot's messages, and whether its message is private."""
        return [
            (component, message.is_ephemeral)
            for messages in self._backend.messages.values()
            for message in messages.values()
            for component in components_in(message.components)
            if "custom_id" in component
        ]

    def forms(self):
        return [interaction.modal for interaction in self._backend.interactions.values() if interaction.modal]

    @asynccontextmanager
    async def stopped(self):
        await self._room.bot.close_casino()
        yield
        await self.play("restart")

    async def use(self, name, component, private=False):
        """Press a button, or pick a menu's first option, on an old message in this channel."""
        member = self._room.member(name)
        message = self._old_message(member, component, private)
        if "options" in component:
            return await self._answer(member.select(message, [component["options"][0]["value"]]))
        return await self._answer(member.click(message, custom_id=component["custom_id"]))

    async def open_form(self, name, label):
        await self.play(f"{name}: press {label}")
        return self.forms()[-1]

    async def submit(self, name, form, values):
        """Send a form, even one that is no longer open."""
        member = self._room.member(name)
        # simcord sends a form only for the interaction that showed it, so any will stand in.
        shown = await member.slash(self._room.channel, "help")
        shown._interaction.modal = form
        return await self._answer(member.submit_modal(shown, values))

    async def furnish(self):
        env = self._room.env
        for server, guild_id in SERVERS.items():
            with patch.object(env, "create_guild", partial(self._create_guild, env.create_guild, guild_id)):
                await self.play(f"server {server}")
            for name in REGULARS if server == "Riverside" else ("admin", *GUESTS):
                with patch.object(env, "create_user", partial(self._create_user, env.create_user)):
                    self._room.member(name)
        await self.play("server Riverside")

    def _create_guild(self, create, guild_id, name):
        guild = create(name, id=guild_id)
        # Pictures are slow to draw, so the bot may attach files only in the office.
        no_files = {guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        channels = {}
        for channel_id, channel in enumerate(CHANNELS, guild_id + 1):
            with self._next_id(channel_id):
                channels[channel] = guild.create_text_channel(
                    channel, overwrites=None if channel == "office" else no_files
                )
        guild.create_text_channel = channels.__getitem__
        return guild

    def _create_user(self, create, name):
        with self._next_id(USERS[name]):
            return create(name)

    def _next_id(self, snowflake):
        return patch.object(self._backend, "snowflake", return_value=snowflake)

    def _old_message(self, member, component, private):
        user = {"id": str(member.id), "username": member.name, "discriminator": "0", "avatar": None}
        message = self._backend.create_message(
            self._room.channel.id,
            self._backend.bot_user.id,
            broadcast=False,
            components=[{"type": discord.ComponentType.action_row.value, "components": [component]}],
            flags=discord.MessageFlags(ephemeral=private).value,
            interaction_metadata={"id": "1", "type": 2, "user": user} if private else None,
        )
        return simcord.ResponseMessage(self._room.env, message)

    async def _answer(self, acting):
        interaction = await acting
        assert interaction.acknowledged
        messages = filter(None, [interaction.response, *interaction.followups])
        text = "\n".join(filter(None, (part for message in messages for part in _texts(message))))
        # A step reports on all that happened since the last one.
        return Answer((await self.play("wait 0")).refused, text)


def _texts(message):
    yield message.content
    for embed in message.embeds:
        yield from (embed.title, embed.description, *(field.value for field in embed.fields))


@asynccontextmanager
async def empty_world(database=None):
    """The two servers, with their channels and members, and a bot whose database is still empty."""
    async with scripted(database) as script:
        world = World(script)
        await world.furnish()
        yield world
