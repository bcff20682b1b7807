"""The real bot with its web port open, and a client of the dashboard's routes."""

import secrets
from contextlib import asynccontextmanager

import aiohttp
from yarl import URL

from bot.discord_ui.actors import actor_from
from bot.features.dashboard.commands import DASHBOARD, IssueDashboardLink
from bot.service.requests import Channel, Request
from tests.support.scripted import components, scripted

RING = [f"alt{number}" for number in range(1, 6)]
FEEDING = [f"{alt}: /give player:@vince amount:900" for alt in RING]


def link_shown_to(play, name):
    [url] = [one["url"] for one in components(play.messages(name)[-1]) if "url" in one]
    return url


async def link_for(play, name="admin"):
    """Make a link as `/casino overview` does, without the seconds that its chart takes."""
    bot, guild_id, user_id = play.room.bot, play.room.server.guild.id, play.room.member(name).id
    await play.room.settle()
    actor = actor_from(await bot.get_guild(guild_id).fetch_member(user_id))
    link = await bot.casino.submit(
        Request(secrets.token_hex(8), actor, Channel(guild_id, 0), IssueDashboardLink())
    )
    return bot.web.link(DASHBOARD, link.value)


class Office:
    def __init__(self, play, http):
        self.play, self.http, self.token = play, http, ""
        self.origin, self.guild = play.room.bot.web.url, play.room.server.guild

    async def post(self, route, body=None, token=None, origin=None):
        url = f"{self.origin}/felt/0/dashboard/{self.guild.id}/{route}"
        token = self.token if token is None else token
        headers = {"Origin": origin or self.origin, "Authorization": f"Bearer {token}"}
        async with self.http.post(url, json=body or {}, headers=headers) as answer:
            return answer.status, await (answer.json() if "json" in answer.content_type else answer.text())

    async def get(self, route, **body):
        status, answer = await self.post(route, body)
        assert status == 200, answer
        return answer

    async def sign_in(self, name="admin"):
        link = URL(await link_for(self.play, name))
        url, headers = link / link.fragment.split(".")[0] / "session", {"Origin": self.origin}
        async with self.http.post(
            url, json={}, headers=headers | {"Authorization": f"Bearer {link.fragment}"}
        ) as got:
            self.token = (await got.json())["session"]
        return self.token

    async def send(self, action, reason="", **values):
        """Send a form, and return the answer or the refusal."""
        filled = {"id": secrets.token_hex(4), "action": action, "reason": reason}
        return (await self.post("act", filled | {"values": {k: str(v) for k, v in values.items()}}))[1]

    async def do(self, action, **values):
        """Send a form, confirm it if it asks, and return what is said."""
        answer = await self.send(action, **values)
        if answer.get("question"):
            _, answer = await self.post("confirm", {"question": answer["question"]})
        return answer.get("text") or " ".join(answer["lines"])

    async def account(self, name):
        row, *_ = (await self.get("members", search=name))["rows"]
        return int(row["link"].removeprefix("members/"))


@asynccontextmanager
async def office(*script, database=None):
    """Play the script, and sign the admin in."""
    async with scripted(database, has_felt=True) as play, aiohttp.ClientSession() as http:
        await play(*script)
        client = Office(play, http)
        await client.sign_in()
        yield client
