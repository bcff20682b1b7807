"""A server's API key: making it, revoking it, and admitting whoever holds it."""

import hashlib
import re
import secrets
from typing import Any

from bot.core.refusal import Refusal
from bot.features.api import queries as api
from bot.features.api.commands import MakeApiKey, NewApiKey, RevokeApiKey
from bot.service.admin_log import AdminLog, begin, finish
from bot.service.clock import Clock
from bot.service.events import AdminActed
from bot.service.rate_limit import RateLimit
from bot.service.requests import API, Actor, Request
from bot.store import statements
from bot.store.engines.shards import Shards
from bot.store.reader import Reader
from bot.store.unit_of_work import UnitOfWork

PREFIX = "croupier_"
READS_A_SECOND = 10
TRANSFERS_A_SECOND = 1
"""Each transfer is a message in the log channel, and Discord takes about one a second there."""
AT_ONCE = 100

_KEY = re.compile(rf"{PREFIX}[0-9a-f]{{64}}")


class ApiKeys:
    def __init__(self, admin_log: AdminLog, reader: Reader, shards: Shards, clock: Clock) -> None:
        self._log, self._reader, self._shards = admin_log, reader, shards
        self._reads = RateLimit(clock, READS_A_SECOND, AT_ONCE)
        self._transfers = RateLimit(clock, TRANSFERS_A_SECOND, AT_ONCE)

    async def make(self, request: Request[Any], _asked: MakeApiKey) -> NewApiKey:
        key = PREFIX + secrets.token_hex(32)

        async def decide(unit: UnitOfWork) -> AdminActed:
            code = "api_key_replaced" if await _has_key(unit) else "api_key_made"
            action = await begin(unit, request, "api key", code=code)
            unit.run(*api.set_key(unit.guild_id, digest(key)))
            return await finish(unit, action)

        return NewApiKey(await self._log.submit(request, decide), key)

    async def revoke(self, request: Request[Any], _asked: RevokeApiKey) -> AdminActed:
        async def decide(unit: UnitOfWork) -> AdminActed:
            if not await _has_key(unit):
                raise Refusal("no_api_key")
            action = await begin(unit, request, "api key", code="api_key_revoked")
            unit.run(*api.delete_key(unit.guild_id))
            return await finish(unit, action)

        return await self._log.submit(request, decide)

    async def admit(self, guild_id: int, key: str, *, to_transfer: bool) -> Actor:
        """Count one request, and return the actor to submit it as. Raises a Refusal or a StoreError."""
        own = await api.server_of_key(self._reader.driver, digest(key)) if _KEY.fullmatch(key) else None
        if own is None:
            raise Refusal("bad_api_key")
        if own != guild_id:
            raise Refusal("wrong_server")
        if not self._shards.has(guild_id):
            raise Refusal("wrong_shard", shard=Shards.of_server(guild_id, self._shards.count).ids[0])
        # Requests are counted by server, so that a new key brings no new allowance.
        if not (self._transfers if to_transfer else self._reads).has_room(guild_id):
            raise Refusal("rate_limited")
        return Actor(API, api_key=digest(key))


async def check_key(unit: UnitOfWork, actor: Actor) -> None:
    """Refuse a request whose key was revoked while it waited for its turn."""
    if await api.server_of_key(unit.stored.driver, actor.api_key) != unit.guild_id:
        raise Refusal("bad_api_key")


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="surrogatepass")).hexdigest()


async def _has_key(unit: UnitOfWork) -> bool:
    return await statements.has_rows(unit.stored.driver, "api_keys", unit.guild_id)
