"""The HTTP API, with Discord's deadline, rate limits and error codes."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

import orjson
from aiohttp import web

from loopback import payloads
from loopback.activities import Activities
from loopback.payloads import Json
from loopback.scheduled_events import ScheduledEvents
from loopback.world import DEADLINE_SECONDS, Asked, Channel, Fault, Request

TOKEN = "a.secret.token"  # noqa: S105
REQUESTS_A_SECOND = 50
BUCKET_SIZE, BUCKET_SECONDS = 5, 5

_MESSAGE, _ACKNOWLEDGE, _UPDATE, _CHOICES, _FORM, _LAUNCH = 4, 6, 7, 8, 9, 12
_ENTRY_POINT = 4


class Rest:
    def __init__(self, channels: dict[int, Channel]) -> None:
        self._channels = channels
        self._second: deque[float] = deque(maxlen=REQUESTS_A_SECOND)
        self._buckets: dict[tuple[str, str], tuple[float, int]] = {}
        self.asked: dict[str, Asked] = {}
        self.activities, self.events = Activities(), ScheduledEvents()
        self.outsiders: set[tuple[int, int]] = set()
        """Everyone is a member of every server, but for these pairs of a server and a user."""
        self.faults: list[Fault] = []
        self.requests: list[Request] = []
        """The requests to channels, which count toward the global limit."""
        self.pictures: list[tuple[float, int]] = []
        """When each picture was shown, and in which channel."""
        self.commands: list[Json] = []
        self.syncs = 0
        self.deadline_seconds: float = DEADLINE_SECONDS
        self.late = 0
        """How many first responses came after the deadline."""
        self.shown: list[tuple[int, str]] = []
        """The server and the words of every public message that was sent or edited."""
        self.controls: set[str] = set()
        """The custom ID of every button, menu and form that the bot has shown."""
        self.uploads: dict[str, bytes] = {}
        """The files that members have attached, by ID."""

    async def serve(self, request: web.BaseRequest) -> web.Response:
        body, has_picture = await _read(request)
        path = request.path.split("/")[1:]
        response = await self._fault(request, has_file=has_picture) if self.faults else None
        if response is None:
            response = self._route(request, path, body)
        if path[0] == "channels":
            seen = Request(time.monotonic(), request.method, int(path[1]), response.status)
            self.requests.append(seen)
        asked = self.asked.get(path[2]) if path[0] in ("webhooks", "interactions") else None
        if channel := self._channels.get(int(path[1])) if path[0] == "channels" else asked and asked.channel:
            channel.heard_at = time.monotonic()
        if path[0] in ("channels", "webhooks", "interactions"):
            self.controls.update(_custom_ids(body.get("data") or body))
        if has_picture and response.status == 200:
            self.pictures.append((time.monotonic(), asked.channel.id if asked else int(path[1])))
        return response

    def _route(self, request: web.BaseRequest, path: list[str], body: Json) -> web.Response:
        match path:
            case ["interactions", _, token, "callback"]:
                return self._callback(self.asked.get(token), body)
            case ["webhooks", _, token, *rest]:
                return self._webhook(request.method, self.asked.get(token), rest, body)
            case ["attachments", upload, _]:
                return web.Response(body=self.uploads[upload])
        # Discord's documentation warns that a request with no such name may be blocked.
        if not request.headers.get("User-Agent", "").startswith("DiscordBot ("):
            return _error(403, 40333)
        if path == ["oauth2", "token"]:
            return _json(*self.activities.exchange(body))
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if (scheme, path) == ("Bearer", ["users", "@me"]) and token in self.activities.bearers:
            return _json(payloads.user(self.activities.bearers[token]))
        return self._for_the_bot(request, path, body) if (scheme, token) == ("Bot", TOKEN) else _error(401, 0)

    def _for_the_bot(self, request: web.BaseRequest, path: list[str], body: Json) -> web.Response:
        match path:
            case ["channels", channel, "messages", *message]:
                answer = partial(self._message, request.method, int(channel), message, body)
                return self._limit() or self._in_bucket(request.method, channel, answer)
            case ["applications", _, "commands"]:
                return self._sync(body) if request.method == "PUT" else _json(self.commands)
            case ["applications", _, "activity-instances", instance_id]:
                instance = self.activities.instances.get(instance_id)
                return _json(instance) if instance else _error(404, 0)
            case ["guilds", guild, "members", user]:
                is_member = (int(guild), int(user)) not in self.outsiders
                return _json(payloads.member(payloads.user(int(user)))) if is_member else _error(404, 10007)
            case ["guilds", guild, "scheduled-events", *event]:
                said, status = self.events.serve(request.method, int(guild), event, body)
                return web.Response(status=status) if said is None else _json(said, status)
            case ["users", "@me", "guilds"]:
                guilds = {channel.guild_id for channel in self._channels.values()}
                return _json([payloads.own_guild(one, one not in self.events.forbidden) for one in guilds])
            case ["guilds", _, "roles"] if request.method == "POST":
                return _json(payloads.role(payloads.snowflake()))
        return _json(payloads.BOT if path[0] == "users" else payloads.APPLICATION)

    async def _fault(self, request: web.BaseRequest, *, has_file: bool) -> web.Response | None:
        line = f"{request.method} {request.path}"
        fault = next(
            (
                f
                for f in self.faults
                if f.times > 0 and line.startswith(f.match) and has_file >= f.uploads_only
            ),
            None,
        )
        if fault is None:
            return None
        fault.times -= 1
        await asyncio.sleep(fault.delay)
        if fault.hang_up and request.transport:
            request.transport.close()
            return _error(499, 0)
        return _error(fault.status, fault.code, fault.retry_after) if fault.status else None

    def _limit(self) -> web.Response | None:
        now = time.monotonic()
        if len(self._second) == REQUESTS_A_SECOND and now - self._second[0] < 1:
            return _error(429, 0)
        self._second.append(now)
        return None

    def _in_bucket(self, method: str, channel: str, answer: Callable[[], web.Response]) -> web.Response:
        """Each kind of request to a channel has a limit of its own, which the headers tell."""
        now = time.monotonic()
        ends, used = self._buckets.get((method, channel), (now, 0))
        ends, used = (now + BUCKET_SECONDS, 1) if now >= ends else (ends, used + 1)
        self._buckets[method, channel] = ends, used
        response = answer() if used <= BUCKET_SIZE else _error(429, 0, ends - now)
        response.headers.update(
            {
                "X-RateLimit-Bucket": method,
                "X-RateLimit-Limit": str(BUCKET_SIZE),
                "X-RateLimit-Remaining": str(max(0, BUCKET_SIZE - used)),
                "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
                "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
            }
        )
        return response

    def _sync(self, commands: Any) -> web.Response:  # noqa: ANN401
        kept = {command.get("type") for command in commands}
        if _ENTRY_POINT not in kept and any(command.get("type") == _ENTRY_POINT for command in self.commands):
            return _error(400, 50240)
        self.syncs += 1
        self.commands = [
            {"id": str(payloads.snowflake()), "application_id": str(payloads.BOT_ID), "version": "1"} | c
            for c in commands
        ]
        return _json(self.commands)

    def _callback(self, asked: Asked | None, body: Json) -> web.Response:
        if asked and asked.acknowledged_at is not None:
            return _error(400, 40060)
        if asked is None or time.monotonic() > asked.at + self.deadline_seconds:
            self.late += 1
            return _error(404, 10062)
        asked.acknowledged_at = time.monotonic()
        answer: Json = {"interaction": {"id": asked.id, "type": asked.payload["type"]}}
        if body["type"] == _ACKNOWLEDGE:
            asked.message_id = int(asked.payload["message"]["id"])
            asked.answer.set_result("")
        if body["type"] == _CHOICES:
            asked.answer.set_result("\n".join(choice["value"] for choice in body["data"]["choices"]))
        if body["type"] == _FORM:
            asked.form = body["data"]
            asked.answer.set_result(body["data"]["title"])
        if body["type"] == _LAUNCH:
            asked.instance_id = self.activities.join(
                int(asked.payload["member"]["user"]["id"]), asked.channel
            )
            answer["interaction"]["activity_instance_id"] = asked.instance_id
            answer["resource"] = {"type": _LAUNCH, "activity_instance": {"id": asked.instance_id}}
            asked.answer.set_result("")
        if body["type"] in (_MESSAGE, _UPDATE):
            message = self._answer(asked, body["data"])
            asked.message_id = int(message["id"])
            answer["interaction"]["response_message_id"] = message["id"]
            answer["resource"] = {"type": body["type"], "message": message}
        return _json(answer)

    def _webhook(self, method: str, asked: Asked | None, rest: list[str], body: Json) -> web.Response:
        if method == "POST":
            known = asked and asked.acknowledged_at is not None
            return _json(self._answer(asked, body)) if asked and known else _error(404, 10015)
        if asked is None:
            return _json(payloads.message(0, payloads.snowflake(), body))
        if asked.channel.id not in self._channels:
            return _error(404, 10003)
        message_id = asked.message_id if rest[1] == "@original" else int(rest[1])
        if message_id is None:
            # It takes the place of "thinking".
            return _json(self._answer(asked, body | {"flags": payloads.EPHEMERAL}))
        if message_id in asked.channel.messages or (body.get("flags") or 0) & payloads.COMPONENTS_V2:
            return self._change(method, asked.channel, message_id, body)
        # Private messages are not kept.
        return _json(payloads.message(0, message_id, body))

    def _answer(self, asked: Asked, body: Json) -> Json:
        if not asked.answer.done():
            asked.answer.set_result(payloads.text_of(body))
        asked.reply = self._post(asked.channel, body)
        return asked.reply

    def _post(self, channel: Channel, body: Json) -> Json:
        message = channel.post(body)
        if not message["flags"] & payloads.EPHEMERAL:
            self.shown.append((channel.guild_id, payloads.text_of(body)))
        return message

    def _message(self, method: str, channel_id: int, rest: list[str], body: Json) -> web.Response:
        channel = self._channels.get(channel_id)
        if channel is None:
            return _error(404, 10003)
        if channel.denied:
            return _error(403, 50013)
        if method == "GET" and not rest:
            return _json(list(reversed(channel.messages.values()))[:100])
        if method == "POST":
            channel.archived = False
            return _json(self._post(channel, body))
        return self._change(method, channel, int(rest[0]), body)

    def _change(self, method: str, channel: Channel, message_id: int, body: Json) -> web.Response:
        if channel.archived:
            return _error(400, 50083)
        if message_id not in channel.messages:
            return _error(404, 10008)
        if method == "DELETE":
            del channel.messages[message_id]
            return web.Response(status=204)
        channel.messages[message_id] = payloads.message(channel.id, message_id, body)
        self.shown.append((channel.guild_id, payloads.text_of(body)))
        return _json(channel.messages[message_id])

    def busiest_second(self) -> int:
        """The most requests to channels that came within any one second."""
        times, first, most = [request.at for request in self.requests] + [math.inf], 0, 0
        for last, at in enumerate(times[:-1]):
            while at - times[first] >= 1:
                first += 1
            most = max(most, last - first + 1)
        return most


async def _read(request: web.BaseRequest) -> tuple[Json, bool]:
    """A request's JSON or form, and whether a file came with it."""
    raw = await request.content.read()  # `request.read` refuses more than 1 MB.
    if request.content_type == "application/x-www-form-urlencoded":
        return dict(parse_qsl(raw.decode())), False
    if not raw.startswith(b"--"):
        return orjson.loads(raw or b"{}"), False
    # discord.py puts the JSON first, on one line.
    start = raw.index(b"\r\n\r\n") + 4
    return orjson.loads(raw[start : raw.index(b"\r\n", start)]), True


def _custom_ids(shown: Json) -> list[str]:
    """A form's own custom ID, or those of a message's controls."""
    controls = [shown] if "custom_id" in shown else payloads.components_in(shown)
    return [control["custom_id"] for control in controls if "custom_id" in control]


def _json(body: object, status: int = 200) -> web.Response:
    # discord.py reads JSON only when the type has no charset, and waits out a 429 only with a Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=orjson.dumps(body), status=status, headers=headers)


def _error(status: int, code: int, retry_after: float = 0.5) -> web.Response:
    return _json(
        {"message": f"Error {status}", "code": code, "retry_after": retry_after, "global": False}, status
    )
