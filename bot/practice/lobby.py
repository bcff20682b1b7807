"""The way to the practice room's felt: an address for each member, which can be opened again and again."""

import secrets
from collections.abc import Callable, Sequence
from typing import Protocol

import simcord
from aiohttp import web

from bot.app import Croupier
from bot.practice.clock import PracticeClock
from bot.service.commands import IssueLink
from bot.service.requests import Actor, Channel, Member, Refused, Request
from bot.text.felt import as_text
from bot.web.felt.protocol import Link, PracticeMenu


class Place(Protocol):
    """What a lobby needs of its room."""

    bot: Croupier
    clock: PracticeClock
    channel: simcord.ChannelHandle

    @property
    def members(self) -> list[simcord.MemberActor]: ...


class Lobby:
    def __init__(self, room: Place) -> None:
        self._room = room
        self._path = f"/practice/{secrets.token_urlsafe(12)}"
        """The path is secret, as other users of this computer can reach its loopback too."""
        self.chat_address: Callable[[str], str] = lambda _name: ""
        """Gives a member's address of the chat view, once that is open."""

    def address(self, member: simcord.MemberActor, game: str) -> str:
        assert self._room.bot.web is not None
        return f"{self._room.bot.web.url}{self._path}/{member.id}/{game}"

    def routes(self) -> Sequence[web.RouteDef]:
        return [web.get(self._path + "/{user:[0-9]+}/{game:[a-z]+}", self._enter)]

    def menu(self, user_id: int, game: str) -> PracticeMenu:
        return PracticeMenu(
            players=[Link(member.name, self.address(member, game)) for member in self._room.members],
            chat=self.chat_address(self._member(user_id).name),
        )

    async def _enter(self, request: web.Request) -> web.Response:
        """Send the browser on to a new link."""
        room, member = self._room, self._member(int(request.match_info["user"]))
        actor, channel = Actor(Member(member.id, member.name)), Channel(member.guild.id, room.channel.id)
        outcome = await room.bot.casino.submit(Request(secrets.token_hex(8), actor, channel, IssueLink()))
        if isinstance(outcome, Refused):
            why = room.bot.dispatcher.phrasebook.say(outcome)
            raise web.HTTPForbidden(text=as_text(why, room.clock.now()))
        assert room.bot.web is not None
        raise web.HTTPFound(room.bot.web.link(request.match_info["game"], outcome.value))

    def _member(self, user_id: int) -> simcord.MemberActor:
        for member in self._room.members:
            if member.id == user_id:
                return member
        raise web.HTTPNotFound
