"""Submitting a command that a test expects to be accepted, or refused. User 9 manages the server."""

import json

from bot.features.privacy.commands import ExportMyData
from bot.service.requests import Accepted


async def do(host, command, user=9, **where):
    outcome = await host.submit(command, user=user, **where)
    assert isinstance(outcome, Accepted), outcome
    return outcome.value


async def refusal(host, command, user=9, **where):
    return (await host.submit(command, user=user, **where)).code


async def exported(host, user=1):
    return json.loads((await do(host, ExportMyData(), user)).content)
