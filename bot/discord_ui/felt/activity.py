"""Finding out who has opened the felt as an Activity, and where. The page's own word proves nothing."""

import logging
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from cachetools import TTLCache
from discord.http import Route

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import SEND_FAILURES
from bot.discord_ui.felt.gate import DiscordGate
from bot.service.clock import Clock
from bot.service.wallets.sessions import LINK_SECONDS, Visit

log = logging.getLogger(__name__)

_PATIENCE = aiohttp.ClientTimeout(total=10)
_INSTANCE = "/applications/{application_id}/activity-instances/{instance_id}"


class DiscordActivity:
    def __init__(self, client: discord.Client, secret: str, gate: DiscordGate, clock: Clock) -> None:
        self._client, self._secret, self._gate = client, secret, gate
        self.client_id = str(client.application_id)
        self._expected: TTLCache[tuple[int, int], str] = TTLCache(10_000, LINK_SECONDS, clock.now)

    def expect(self, channel_id: int, user_id: int, game: str) -> None:
        """A launch carries nothing to the page, so the game that was asked for is kept here."""
        self._expected[channel_id, user_id] = game

    async def sign_in(self, code: str, instance_id: str) -> tuple[Visit, str | None]:
        """Who it is and where, with the game that they asked for, if any. Raises a Refusal."""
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
        async with aiohttp.ClientSession(headers=named, timeout=_PATIENCE, raise_for_status=True) as session:
            async with session.post(f"{Route.BASE}/oauth2/token", data=grant) as response:
                bearer = {"Authorization": f"Bearer {(await response.json())['access_token']}"}
            async with session.get(f"{Route.BASE}/users/@me", headers=bearer) as response:
                user: dict[str, Any] = await response.json()
        return str(user["id"])


def _refusal_for(error: Exception) -> Refusal:
    """Logs only the error's status or kind, as the error itself may quote the request."""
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
