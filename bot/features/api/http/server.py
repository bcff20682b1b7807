"""Answering the API's requests: the key, then the models, then the casino. Every answer is JSON.

aiohttp-pydantic would change what callers get: it ignores a misspelt parameter, takes the last of two
Idempotency-Keys, and answers a body that is not an object with 400 in place of 422.
"""

import logging
import secrets
from functools import partial

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError

from bot.core.refusal import Refusal
from bot.features.api import feature
from bot.features.api.commands import ApiCommand
from bot.features.api.http import BASE_PATH
from bot.features.api.http.endpoints import ENDPOINTS, Endpoint, Part
from bot.features.api.http.errors import AIOHTTP_CODES, HEADERS, status_of
from bot.features.api.http.models import Error
from bot.features.api.http.openapi import document
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.requests import Channel, R, Refused, Request
from bot.store.engines.driver import StoreError
from bot.text.felt import as_text
from bot.text.refusals import Phrasebook

log = logging.getLogger(__name__)


class ApiRoutes:
    pages = ()

    def __init__(self, casino: Casino, phrasebook: Phrasebook, clock: Clock) -> None:
        self._casino, self._phrasebook, self._clock = casino, phrasebook, clock

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(f"{BASE_PATH}/openapi.json", _describe),
            *(web.route(one.method, one.route, partial(self._serve, one)) for one in ENDPOINTS),
        ]

    def owns(self, path: str) -> bool:
        return path == "/api" or path.startswith("/api/")

    async def answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except (Refusal, StoreError) as error:
            return self._refuse(error)
        except web.HTTPClientError as error:
            response = self._refuse(Refusal(AIOHTTP_CODES.get(error.status, "malformed_request")))
            if hdrs.ALLOW in error.headers:
                response.headers[hdrs.ALLOW] = error.headers[hdrs.ALLOW]
            return response
        except Exception:
            log.exception("A request to the API failed")
            return self._refuse(Refusal("internal_error"))

    async def _serve(self, endpoint: Endpoint, request: web.Request) -> web.Response:
        try:
            path = endpoint.path.model_validate(dict(request.match_info))
        except ValidationError as error:
            raise _invalid(error) from None
        if not self._casino.is_open:
            raise Refusal("restarting")
        nowhere = Channel(guild_id=int(path.guild), id=0)
        actor = await self._casino.feature(feature.Api).keys.admit(
            nowhere.guild_id, _key_of(request), to_transfer=endpoint.method == "POST"
        )

        async def submit(command: ApiCommand[R], reason: str = "") -> R:
            request_id = f"api-{secrets.token_hex(16)}"
            outcome = await self._casino.submit(Request(request_id, actor, nowhere, command, reason))
            if isinstance(outcome, Refused):
                raise Refusal(outcome.code, **outcome.facts)
            return outcome.value

        parts = {str(part): await _read(request, part, model) for part, model in endpoint.parts.items()}
        return web.json_response((await endpoint.handler(submit, path, **parts)).model_dump())

    def _refuse(self, error: Refusal | StoreError) -> web.Response:
        refused = Refused.of(error)
        body = Error(code=refused.code, message=as_text(self._phrasebook.say(refused), self._clock.now()))
        status = status_of(refused.code)
        return web.json_response(body.model_dump(), status=status, headers=HEADERS.get(status))


async def _describe(_: web.Request) -> web.Response:
    return web.json_response(document())


def _key_of(request: web.Request) -> str:
    scheme, _, key = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


async def _read(request: web.Request, part: Part, model: type[BaseModel]) -> BaseModel:
    try:
        if part == "body":
            return model.model_validate_json(await request.read())
        given = request.query if part == "query" else request.headers
        # Other headers are the client's own business, but a misspelt parameter is an error.
        names = given if part == "query" else [f.alias or name for name, f in model.model_fields.items()]
        found = {name: given.getall(name) for name in names if name in given}
        # One that is given twice stays a list, which no model takes.
        return model.model_validate({name: each if each[1:] else each[0] for name, each in found.items()})
    except ValidationError as error:
        raise _invalid(error) from None


def _invalid(error: ValidationError) -> Refusal:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return Refusal("malformed_request")
    return Refusal("invalid_request", name=next(iter(first["loc"]), "body"), problem=first["msg"])
