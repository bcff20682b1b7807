"""Finding out who has opened the felt as an Activity, and where. The page's own word proves nothing."""

import logging
import math
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from cachetools import TTLCache
from discord.http import Route
from pydantic import BaseModel, ValidationError

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import BLOCKED_SECONDS, SEND_FAILURES
from bot.discord_ui.felt.gate import DiscordGate
from bot.service.clock import Clock
from bot.service.wallets.sessions import LINK_SECONDS, Visit

log = logging.getLogger(__name__)

_PATIENCE = aiohttp.ClientTimeout(total=10)
_INSTANCE = "/applications/{application_id}/activity-instances/{instance_id}"
_LONGEST_QUIET_WAIT = 30
"""The page tries again by itself for about a minute. A player is told of any wait longer than this."""


class _RateLimit(BaseModel):
    retry_after: float


class DiscordActivity:
    def __init__(self, client: discord.Client, secret: str, gate: DiscordGate, clock: Clock) -> None:
        self._client, self._secret, self._gate = client, secret, gate
        self._clock, self._limited_until = clock, -math.inf
        self.client_id = str(client.application_id)
        self._expected: TTLCache[tuple[int, int], str] = TTLCache(10_000, LINK_SECONDS, clock.now)

    def expect(self, channel_id: int, user_id: int, game: str) -> None:
        """Remember which game a player asked for, as a launch carries nothing to the page."""
        self._expected[channel_id, user_id] = game

    async def sign_in(self, code: str, instance_id: str) -> tuple[Visit, str | None]:
        """Return who opened the Activity and where, and any game that they asked for. Raises a Refusal."""
        self._check_not_limited()
        try:
            user_id = await self._user_of(code)
            route = Route("GET", _INSTANCE, application_id=self.client_id, instance_id=instance_id)
            instance = await self._client.http.request(route)
        except SEND_FAILURES as error:
            raise _refusal_for(error) from None
        place = instance["location"]
        if user_id not in instance["users"] or not place.get("guild_id"):
            raise Refusal("activity_refused")
        visit = await self._gate.admit(int(place["guild_id"]), int(place["channel_id"]), int(user_id))
        return visit, self._expected.get((visit.channel.id, int(user_id)))

    async def _user_of(self, code: str) -> str:
        grant = {
            "client_id": self.client_id,
            "client_secret": self._secret,
            "grant_type": "authorization_code",
            "code": code,
        }
        # Discord may block a request that does not name its client as a bot's does.
        named = {"User-Agent": self._client.http.user_agent}
        async with aiohttp.ClientSession(
            headers=named, timeout=_PATIENCE, raise_for_status=self._check_answer
        ) as session:
            async with session.post(f"{Route.BASE}/oauth2/token", data=grant) as response:
                bearer = {"Authorization": f"Bearer {(await response.json())['access_token']}"}
            async with session.get(f"{Route.BASE}/users/@me", headers=bearer) as response:
                user: dict[str, Any] = await response.json()
        return str(user["id"])

    async def _check_answer(self, response: aiohttp.ClientResponse) -> None:
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            wait = await _retry_after(response)
            log.warning("Discord takes no sign-in to the Activity for %.0f s", wait)
            self._limited_until = max(self._limited_until, self._clock.now() + wait)
            self._check_not_limited()
        response.raise_for_status()

    def _check_not_limited(self) -> None:
        wait = self._limited_until - self._clock.now()
        if wait > _LONGEST_QUIET_WAIT:
            raise Refusal("activity_must_wait", until=math.ceil(self._limited_until))
        if wait > 0:
            raise Refusal("discord_unreachable")


async def _retry_after(response: aiohttp.ClientResponse) -> float:
    """Return the seconds that a 429 asks the bot to wait. Cloudflare gives them only in a header."""
    try:
        return _RateLimit.model_validate_json(await response.read()).retry_after
    except ValidationError:
        header = response.headers.get("Retry-After", "")
        return int(header) if header.isdecimal() else BLOCKED_SECONDS


def _refusal_for(error: Exception) -> Refusal:
    """Choose a refusal, and log only the error's status or kind, as its text may quote the request."""
    status = getattr(error, "status", None)
    if status == HTTPStatus.UNAUTHORIZED:
        log.warning(
            "Discord rejected DISCORD_CLIENT_SECRET. Copy it again from your application's OAuth2 page."
        )
    elif status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        log.info("Discord refused an Activity's sign-in: %s", status)
    else:
        log.warning("Discord could not check an Activity's sign-in: %s", status or type(error).__name__)
        return Refusal("discord_unreachable")
    return Refusal("activity_refused")
