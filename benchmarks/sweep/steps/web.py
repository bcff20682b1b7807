"""What comes to the bot's ports: the felt's requests, the API's, and a monitor's."""

import json
import re
import secrets
from collections.abc import Awaitable

from benchmarks.sweep.page import Page
from benchmarks.sweep.recipe import NotMeasured, Step
from benchmarks.sweep.size import GUILD, VETERAN
from benchmarks.sweep.stage import Stage
from benchmarks.sweep.steps.discord import Slash, worked_out
from loopback.payloads import Json, components_in


class Http(Step):
    """Ask for a route, as in `GET /healthz`. The API's key is the one in the user's latest answer."""

    def __init__(self, route: str, /, *, on_health_port: bool = False, **body: object) -> None:
        self.name, self._on_health_port, self._body = route, on_health_port, body

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        method, path = self.name.split()
        script = re.search(r'assets/([^"]+\.js)', await _fetch(stage, "GET", f"{stage.web_url}/"))
        path = path.format(guild=GUILD, user=stage.player, shard=0, name=script and script[1])
        headers = {"Idempotency-Key": secrets.token_hex(8)}
        if user in stage.latest and (key := re.search(r"croupier_\w+", stage.latest[user].answer.result())):
            headers["Authorization"] = f"Bearer {key[0]}"
        url = (stage.health_url if self._on_health_port else stage.web_url) + path
        return _fetch(stage, method, url, worked_out(self._body, stage) or None, **headers)


class Dashboard(Step):
    """Ask for a route of the dashboard, in a new session. One about a member is about the veteran."""

    def __init__(self, route: str, /, **body: object) -> None:
        self.name = f"POST /felt/{{shard}}/dashboard/{{guild}}/{route}"
        self._route, self._body = route, body

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def ask(route: str, body: Json) -> Json:
            url = f"{stage.web_url}/felt/0/dashboard/{GUILD}/{route}"
            return dict(json.loads(await _fetch(stage, "POST", url, body, Authorization=f"Bearer {token}")))

        await (await Slash("casino overview").prepare(stage, user))
        token = link_token(stage, user)
        if self._route == "session":
            return ask("session", {})
        token = (await ask("session", {}))["session"]
        [found] = (await ask("members", {"search": str(VETERAN)}))["rows"]
        account = found["link"].removeprefix("members/")
        if self._route not in ("act", "confirm"):
            whose = {"account": int(account)} if self._route in ("member", "history") else {}
            return ask(self._route, whose | self._body)
        values = {"account": account, "givers": account, **self._body}
        filled = {"id": secrets.token_hex(8), "action": values.pop("action"), "values": values}
        if self._route == "act":
            return ask("act", filled)
        return ask("confirm", {"question": (await ask("act", filled))["question"]})


class OpenFelt(Step):
    """Open a user's felt, unless it is open. The timed part ends when it shows the table."""

    name = "GET /felt/{shard}/socket"

    def __init__(self, game: str, *, again: bool = False) -> None:
        self._game, self._again = game, again

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def connect() -> None:
            if user not in stage.felts:
                url = f"{stage.web_url}/felt/0/socket"
                socket = await stage.http.ws_connect(url, origin=stage.web_url, max_msg_size=0)
                stage.felts[user] = Page(socket, stage.channel)
                await stage.felts[user].ask({"session": session, "game": self._game})

        if self._again and user in stage.felts:
            await stage.felts.pop(user).close()
        if user not in stage.felts:
            await (await Slash(f"{self._game} felt").prepare(stage, user))
            url, body = f"{stage.web_url}/felt/0/session", {"token": link_token(stage, user)}
            session = json.loads(await _fetch(stage, "POST", url, body))["session"]
        return connect()


class Felt(Step):
    """Send a request from the user's open felt."""

    def __init__(self, kind: str, game: str, /, **fields: str | int) -> None:
        self.name = f"felt {kind} {game} {fields.get('verb', '')}".strip()
        self._message: Json = {"type": kind, **fields}

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        return stage.felts[user].ask(self._message)


def link_token(stage: Stage, user: int) -> str:
    """The token of the link in a user's latest reply."""
    for control in components_in(stage.latest[user].reply or {}):
        if "url" in control:
            return str(control["url"]).partition("#")[2]
    raise NotMeasured("The reply has no link")


async def _fetch(stage: Stage, method: str, url: str, body: Json | None = None, **headers: str) -> str:
    async with stage.http.request(
        method, url, json=body, headers={"Origin": stage.web_url, **headers}
    ) as answer:
        text = await answer.text()
    if not answer.ok:
        raise NotMeasured(f"{answer.status} {text[:200]}")
    return text
