"""Giving a page a session, in return for a link's token or an Activity's OAuth2 code."""

import secrets
from collections.abc import Awaitable
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from bot.core.refusal import Refusal
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.commands import IssueLink
from bot.service.rate_limit import RateLimit
from bot.service.requests import Refused, Request
from bot.store.engines.driver import StoreError
from bot.text.felt import as_text
from bot.text.refusals import Phrasebook
from bot.web.felt.protocol import PASSING
from bot.web.hosts import Activity

SIGN_INS_A_SECOND, SIGN_INS_AT_ONCE = 5, 50
"""The limit on all sign-ins to the Activity. Each costs requests to Discord before its sender is known."""

Body = TypeVar("Body", bound=BaseModel)


class _Link(BaseModel):
    token: str


class _Grant(BaseModel):
    code: str = Field(max_length=200)
    instance_id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,200}$")


class SignIn:
    def __init__(
        self, casino: Casino, phrasebook: Phrasebook, activity: Activity | None, clock: Clock
    ) -> None:
        self._casino, self._phrasebook, self._activity, self._clock = casino, phrasebook, activity, clock
        self._limit = RateLimit(clock, SIGN_INS_A_SECOND, SIGN_INS_AT_ONCE)

    async def by_link(self, request: web.Request) -> web.Response:
        """Redeem a link's token. It takes a POST, so that a preview of the link cannot spend it."""
        return await self._answer(self._redeem((await _read(request, _Link)).token))

    async def by_activity(self, request: web.Request) -> web.Response:
        return await self._answer(self._vouch(await _read(request, _Grant)))

    async def _redeem(self, token: str, game: str | None = None) -> dict[str, str | None]:
        return {"session": await self._casino.sessions.redeem(token), "game": game}

    async def _vouch(self, grant: _Grant) -> dict[str, str | None]:
        assert self._activity is not None
        if not self._limit.has_room(0):
            raise Refusal("overloaded")
        visit, game = await self._activity.sign_in(grant.code, grant.instance_id)
        outcome = await self._casino.submit(Request(secrets.token_hex(16), *visit, IssueLink()))
        if isinstance(outcome, Refused):
            raise Refusal(outcome.code, **outcome.facts)
        return await self._redeem(outcome.value, game)

    async def _answer(self, work: Awaitable[dict[str, str | None]]) -> web.Response:
        try:
            return web.json_response(await work)
        except (Refusal, StoreError) as error:
            refused = Refused.of(error)
            text = as_text(self._phrasebook.say(refused), self._clock.now())
            return web.Response(text=text, status=503 if refused.code in PASSING else 403)


async def _read(request: web.Request, model: type[Body]) -> Body:
    try:
        return model.model_validate_json(await request.read())
    except ValidationError:
        raise web.HTTPBadRequest(text=f"This takes JSON with: {', '.join(model.model_fields)}.") from None
