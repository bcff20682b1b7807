"""The button that opens the felt inside Discord."""

import asyncio

from loopback import payloads
from loopback.server import PATIENCE_SECONDS
from loopback.world import Fault

ANN, BOB = 101, 102
INSIDE = "Play inside Discord"


async def answered(asking):
    asked = await asking
    await asyncio.wait_for(asked.answer, PATIENCE_SECONDS)
    return asked


async def offer(server, channel):
    return (await answered(server.slash(ANN, channel, "craps felt"))).reply


def labels(message):
    return [part["label"] for part in payloads.components_in(message) if "label" in part]


async def test_the_button_launches_the_game_that_was_asked_for(server, site, channel, activities):
    message = await offer(server, channel)
    assert labels(message) == ["Go to the felt", INSIDE]
    press = await answered(server.press(ANN, channel, INSIDE, on=message))
    _, own = await site.sign_in(activities.authorize(ANN), press.instance_id)
    _, friends = await site.sign_in(activities.authorize(BOB), activities.join(BOB, channel))
    assert own["game"] == "craps"
    assert friends["game"] is None
    assert press.reply is None


async def test_a_launch_that_discord_refuses_points_to_the_link(server, site, channel):
    message = await offer(server, channel)
    server.rest.faults.append(Fault("POST /interactions", status=400))
    press = await answered(server.press(ANN, channel, INSIDE, on=message))
    assert press.instance_id is None
    assert "The link works instead" in press.answer.result()


async def test_without_a_client_secret_there_is_only_the_link(server, open_site, channel):
    await open_site(secret=None)
    assert labels(await offer(server, channel)) == ["Go to the felt"]
