"""The real bot on a simulated Discord, driven by script lines."""

from contextlib import asynccontextmanager

from bot.practice.player import play_step, standing
from bot.practice.room import Room
from bot.practice.steps import parse_step
from tests.support.books import assert_books_balance


class Scripted:
    def __init__(self, room):
        self.room = room

    async def __call__(self, *lines):
        """Play lines, of which only the last may be refused, and return its result."""
        result = None
        for line in lines:
            assert not (result and result.refused), result.text
            result = await play_step(self.room, parse_step(line))
        return result

    async def chips(self, name):
        self.room.member(name)
        seen = await standing(self.room)
        return seen["balance"][name], seen["staked"][name]

    async def turn(self, game):
        return (await standing(self.room))["turn"][game]

    async def mention(self, name, text):
        """Type a command after a mention, and return the bot's last message."""
        await self.room.member(name).send(self.room.channel, f"{self.room.bot.user.mention} {text}")
        await self.room.settle()
        return self.room.channel.last_message


@asynccontextmanager
async def scripted():
    """Used inside a test and not as a fixture: simcord must start and stop in one task."""
    async with Room.open() as room:
        yield Scripted(room)
        assert room.witness.take()[1] == []
        assert_books_balance(room.database)
