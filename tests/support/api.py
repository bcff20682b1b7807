"""Another bot, as the casino and its HTTP API see one."""

import uuid

from bot.features.api.commands import MakeApiKey, TransferChips
from bot.features.api.feature import Api
from bot.service.requests import Channel, Request
from bot.store.records import AdminKind


async def make_key(host, guild=1):
    return (await host.submit(MakeApiKey(), user=9, guild=guild)).value.key


async def submit_transfer(casino, key, amount, idempotency_key, *, user=1, guild=1, reason=""):
    """Straight to the casino, and under a new request ID, as each HTTP request is."""
    actor = await casino.feature(Api).keys.admit(guild, key, to_transfer=True)
    command = TransferChips(
        kind=AdminKind.GIVE if amount > 0 else AdminKind.TAKE,
        user_id=user,
        chips=abs(amount),
        idempotency_key=idempotency_key,
    )
    return await casino.submit(Request(uuid.uuid4().hex, actor, Channel(guild, 0), command, reason))


class Caller:
    """Speaks HTTP through a Browser, but with no Origin. Each call returns the status and the JSON."""

    def __init__(self, browser, key, guild=1):
        self.browser, self.key, self.guild = browser, key, guild

    async def send(self, path, method="GET", headers=None, **options):
        headers = {"Authorization": f"Bearer {self.key}"} | (headers or {})
        path = f"/api/v1/guilds/{self.guild}{path}"
        self.response = await self.browser.fetch(path, method, headers=headers, **options)
        return self.response.status, await self.response.json()

    async def transfer(self, amount, idempotency_key=None, user=1, **more):
        headers = {"Idempotency-Key": idempotency_key or uuid.uuid4().hex}
        return await self.send(f"/users/{user}/transfers", "POST", headers, json={"amount": amount, **more})


def refusal_in(answer):
    status, body = answer
    assert body.keys() == {"code", "message"}
    return status, body["code"]
