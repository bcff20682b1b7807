"""Signing in to the dashboard: a link that is good once, and the short session that it is traded for.

They are stored apart from the felt's, so neither's token works for the other.
"""

from typing import Any, NamedTuple

from bot.core.refusal import Refusal
from bot.features.dashboard.commands import IssueDashboardLink
from bot.service.requests import Request
from bot.service.services import Services
from bot.service.wallets.sessions import LINK_SECONDS, MOST_EACH, hash_of, new_token, server_of
from bot.store.engines.driver import Statement
from bot.store.rows import columns, delete, insert
from bot.store.unit_of_work import UnitOfWork

# Table and column names here are all literals of this package.
# ruff: noqa: S608

SESSION_SECONDS = 60 * 60


class Session(NamedTuple):
    guild_id: int
    id: str
    """The SHA-256 of its token."""
    user_id: int
    is_link: int
    expires_at: float


_SESSIONS = f"SELECT {columns(Session._fields)} FROM dashboard_sessions WHERE guild_id = ?"


class Sessions:
    def __init__(self, services: Services) -> None:
        self._writer, self._driver, self._clock = services.writer, services.reader.driver, services.clock
        self._own = services.cache.database.driver.shards.condition

    async def issue_link(self, request: Request[Any], _asked: IssueDashboardLink) -> str:
        async def decide(unit: UnitOfWork) -> str:
            return _add(unit, request.member.user_id, is_link=True)

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def find(self, guild_id: int, token: str, *, is_link: bool) -> Session:
        """Return a link or a session that still holds on this server. Raises a Refusal or a StoreError."""
        if server_of(token) == guild_id:
            sql = f"{_SESSIONS} AND id = ? AND {self._own}"
            found = await self._driver.first(Session, sql, guild_id, hash_of(token))
            if found and found.is_link == is_link and self._clock.now() < found.expires_at:
                return found
        raise Refusal("link_spent" if is_link else "dashboard_ended")

    async def redeem(self, link: Session) -> str:
        """Trade a link for the token of a session."""

        async def decide(unit: UnitOfWork) -> str:
            unit.run(*_ending(link))
            return _add(unit, link.user_id, is_link=False)

        try:
            # Of two tries at once, the second is a repeat of this ID.
            return await self._writer.submit(link.guild_id, f"redeem:{link.id}", decide)
        except Refusal as refusal:
            raise (Refusal("link_spent") if refusal.code == "repeated" else refusal) from None

    async def end(self, session: Session) -> None:
        async def decide(unit: UnitOfWork) -> None:
            unit.run(*_ending(session))

        await self._writer.submit(session.guild_id, None, decide)

    async def of_user(self, guild_id: int, user_id: int) -> list[Session]:
        sql = f"{_SESSIONS} AND user_id = ? ORDER BY expires_at"
        return await self._driver.records(Session, sql, guild_id, user_id)


def end_all_of(unit: UnitOfWork, user_id: int) -> None:
    unit.run(*delete("dashboard_sessions", "guild_id = ? AND user_id = ?", [(unit.guild_id, user_id)]))


def _ending(session: Session) -> list[Statement]:
    return delete("dashboard_sessions", "guild_id = ? AND id = ?", [(session.guild_id, session.id)])


def _add(unit: UnitOfWork, user_id: int, *, is_link: bool) -> str:
    """Store a link or a session, and return its token. An admin keeps only their newest few of each."""
    token, lasts = new_token(unit.guild_id), LINK_SECONDS if is_link else SESSION_SECONDS
    session = Session(unit.guild_id, hash_of(token), user_id, int(is_link), unit.now + lasts)
    alike, values = "guild_id = ? AND user_id = ? AND is_link = ?", (unit.guild_id, user_id, int(is_link))
    newest = f"SELECT id FROM dashboard_sessions WHERE {alike} ORDER BY expires_at DESC LIMIT ?"
    unit.run(
        *delete(
            "dashboard_sessions", f"{alike} AND id NOT IN ({newest})", [(*values, *values, MOST_EACH - 1)]
        ),
        *insert("dashboard_sessions", [session._asdict()]),
    )
    return token
