"""The way to the practice room's felt: an address for each member, which can be opened again and again."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

import simcord
from aiohttp import web

from bot.app import Croupier
from bot.practice.clock import PracticeClock
from bot.service.commands import IssueLink
from bot.service.requests import Actor, Channel, Member, Refused, Request
from bot.text.felt import as_text
from bot.web.felt.protocol import Link, PracticeMenu

_Handle = TypeVar("_Handle", simcord.MemberActor, simcord.ChannelHandle)


class Place(Protocol):
    """What a lobby needs of its room."""

    bot: Croupier
    clock: PracticeClock
    channel: simcord.ChannelHandle

    @property
    def members(self) -> list[simcord.MemberActor]: ...

    @property
    def channels(self) -> list[simcord.ChannelHandle]: ...


class Lobby:
    def __init__(self, room: Place) -> None:
        self._room = room
        self._path = f"/practice/{secrets.token_urlsafe(12)}"
        """The path is secret, as other users of this computer can reach its loopback too."""
        self.chat_address: Callable[[str, str], str] = lambda _member, _channel: ""
        """Gives the chat view's address for a member's name and a channel's, once that view is open."""

    def address(self, member: simcord.MemberActor, game: str, channel_id: int | None = None) -> str:
        assert self._room.bot.web is not None
        channel_id = channel_id or self._room.channel.id
        return f"{self._room.bot.web.url}{self._path}/{channel_id}/{member.id}/{game}"

    def routes(self) -> Sequence[web.RouteDef]:
        return [web.get(self._path + "/{channel:[0-9]+}/{user:[0-9]+}/{game:[a-z]+}", self._enter)]

    def menu(self, user_id: int, channel_id: int, game: str) -> PracticeMenu:
        viewer, channel = _with_id(self._room.members, user_id), _with_id(self._room.channels, channel_id)
        return PracticeMenu(
            players=[
                Link(member.name, self.address(member, game, channel_id)) for member in self._room.members
            ],
            chat=self.chat_address(viewer.name, channel.name or ""),
        )

    async def _enter(self, request: web.Request) -> web.Response:
        """Send the browser on to a new link."""
        room, member = self._room, _with_id(self._room.members, int(request.match_info["user"]))
        channel_id = _with_id(room.channels, int(request.match_info["channel"])).id
        actor, channel = Actor(Member(member.id, member.name)), Channel(member.guild.id, channel_id)
        outcome = await room.bot.casino.submit(Request(secrets.token_hex(8), actor, channel, IssueLink()))
        if isinstance(outcome, Refused):
            why = room.bot.dispatcher.phrasebook.say(outcome)
            raise web.HTTPForbidden(text=as_text(why, room.clock.now()))
        assert room.bot.web is not None
        raise web.HTTPFound(room.bot.web.link(request.match_info["game"], outcome.value))


def _with_id(handles: Iterable[_Handle], wanted: int) -> _Handle:
    for handle in handles:
        if handle.id == wanted:
            return handle
    raise web.HTTPNotFound
