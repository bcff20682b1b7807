"""Signing in to the web felt: a link that is good once, and the session that it is traded for."""

import hashlib
import re
import secrets
from typing import Any, NamedTuple

from bot.core.refusal import Refusal
from bot.service.access import LARGEST_NUMBER, check_place
from bot.service.clock import Clock
from bot.service.events import SessionsEnded
from bot.service.requests import Actor, Channel, Request
from bot.service.wallets.accounts import check_welcome, onlooker_for
from bot.store import statements
from bot.store.reader import Reader
from bot.store.records import Player, Session
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer

LINK_SECONDS = 5 * 60
SESSION_SECONDS = 12 * 60 * 60
"""How long a session lasts. Action IDs are kept longer, so none of its requests is carried out twice."""
MOST_EACH = 10
"""The most links, and the most sessions, that one member of a server has. One more ends the oldest."""

_TOKEN = re.compile(r"([0-9]{1,19})\.[\w-]{43}", re.ASCII)


class Visit(NamedTuple):
    """A member and a channel that they may use, as Discord has confirmed them."""

    actor: Actor
    channel: Channel


class Sessions:
    def __init__(self, writer: Writer, reader: Reader, clock: Clock) -> None:
        self._writer, self._reader, self._clock = writer, reader, clock

    async def issue_link(self, request: Request[Any]) -> str:
        """Make a link to the channel's felt, and return its token."""
        channel = request.channel

        async def decide(unit: UnitOfWork) -> str:
            player = await onlooker_for(unit, request.member)
            check_welcome(player, unit.now)
            if not any(key.channel_id == channel.id for key in unit.tables()):
                check_place(unit.settings, channel)
            return _add(unit, player.account, channel.id, is_link=True)

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def redeem(self, link_token: str) -> str:
        """Trade a link for the token of a session. Raises a Refusal or a StoreError."""
        link = await self._stored(link_token, is_link=True)
        if link is None:
            raise Refusal("link_spent")

        async def decide(unit: UnitOfWork) -> str:
            await _holder(unit, link)
            unit.run(statements.end_session(link))
            return _add(unit, link.account, link.channel_id, is_link=False)

        try:
            # Of two tries at once, the second is a repeat of this ID.
            return await self._writer.submit(link.guild_id, f"redeem:{link.id}", decide)
        except Refusal as refusal:
            raise (Refusal("link_spent") if refusal.code == "repeated" else refusal) from None

    async def find(self, token: str) -> tuple[Session, Player]:
        """Return a session that still holds, and its player. Raises a Refusal or a StoreError."""
        session = await self._stored(token, is_link=False)
        if session is None:
            raise Refusal("session_ended")
        return session, await self._writer.submit(session.guild_id, None, lambda unit: _holder(unit, session))

    async def end(self, session: Session) -> None:
        async def decide(unit: UnitOfWork) -> None:
            unit.run(statements.end_session(session))

        await self._writer.submit(session.guild_id, None, decide)

    async def _stored(self, token: str, *, is_link: bool) -> Session | None:
        guild_id = server_of(token)
        found = None if guild_id is None else await self._reader.session(guild_id, hash_of(token))
        return found if found and found.is_link == is_link and self._clock.now() < found.expires_at else None


def end_sessions(unit: UnitOfWork, account: int) -> None:
    unit.run(statements.end_sessions_of(unit.guild_id, account))
    unit.events.append(SessionsEnded(unit.guild_id, account))


async def _holder(unit: UnitOfWork, session: Session) -> Player:
    """Return a session's player, who may have been banned or erased since the session was read."""
    player = await unit.player(session.account)
    check_welcome(player, unit.now)
    if not player.user_id:
        raise Refusal("session_ended")
    return player


def _add(unit: UnitOfWork, account: int, channel_id: int, *, is_link: bool) -> str:
    token = new_token(unit.guild_id)
    session = Session(
        guild_id=unit.guild_id,
        id=hash_of(token),
        account=account,
        channel_id=channel_id,
        is_link=int(is_link),
        expires_at=unit.now + (LINK_SECONDS if is_link else SESSION_SECONDS),
    )
    unit.run(*statements.add_session(session, MOST_EACH))
    return token


def new_token(guild_id: int) -> str:
    return f"{guild_id}.{secrets.token_urlsafe(32)}"


def server_of(token: str) -> int | None:
    """Return the server that a token names, or None if it is not shaped like a token."""
    match = _TOKEN.fullmatch(token)
    return int(match[1]) if match and int(match[1]) <= LARGEST_NUMBER else None


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
