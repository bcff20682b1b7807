"""What the bot makes of a page that says it is an Activity."""

import asyncio
from collections import Counter

import pytest

from bot.features.admin.commands import AllowChannel, SetBan
from bot.service.requests import HOST, Channel, Member, Request
from bot.web.felt.sign_in import SIGN_INS_AT_ONCE
from loopback.world import Fault

ANN, BOB = 101, 102
UNCONFIRMED = "Discord did not confirm who you are"
NO_ACCESS = "use this table's channel"


async def place_of(site, answer):
    session, player = await site.bot.casino.sessions.find(answer["session"])
    return session.guild_id, session.channel_id, player.user_id


async def as_host(site, channel, command):
    await site.bot.casino.submit(Request("1", HOST, Channel(channel.guild_id, channel.id), command))


async def test_a_session_is_for_the_user_of_the_code_and_the_channel_of_the_instance(
    server, channel, open_site, activities
):
    places = [channel, server.add_channel(), server.add_channel(server=2)]
    site = await open_site()
    for place in places:
        activities.join(BOB, place)
        status, answer = await site.sign_in(activities.authorize(ANN), activities.join(ANN, place))
        assert status == 200
        assert await place_of(site, answer) == (place.guild_id, place.id, ANN)


async def test_a_code_must_be_real_and_is_good_once(site, channel, activities):
    code, instance = activities.authorize(ANN), activities.join(ANN, channel)
    assert (await site.sign_in(code, instance))[0] == 200
    for bad in (code, "made-up"):
        status, words = await site.sign_in(bad, instance)
        assert status == 403
        assert UNCONFIRMED in words


async def test_the_user_must_be_in_an_instance_that_runs_in_a_server(server, channel, open_site, activities):
    other_channel, other_server = server.add_channel(), server.add_channel(server=2)
    site = await open_site()
    instances = [activities.join(BOB, place) for place in (channel, other_channel, other_server)]
    for instance in (*instances, activities.join(ANN, None), "i-ended"):
        status, words = await site.sign_in(activities.authorize(ANN), instance)
        assert status == 403, instance
        assert UNCONFIRMED in words


async def test_being_in_an_instance_gives_no_way_into_a_channel(server, open_site, activities):
    hidden, of_a_server_she_left = server.add_channel(), server.add_channel(server=2)
    hidden.hidden_from.add(ANN)
    server.rest.outsiders.add((of_a_server_she_left.guild_id, ANN))
    site = await open_site()
    without_the_bot = server.add_channel(server=3)
    for place in (hidden, of_a_server_she_left, without_the_bot):
        status, words = await site.sign_in(activities.authorize(ANN), activities.join(ANN, place))
        assert status == 403, place
        assert NO_ACCESS in words


@pytest.mark.parametrize(
    ("command", "why"),
    [(SetBan(Member(ANN, "Ann"), banned=True), "has banned you"), (AllowChannel(5), "in another channel")],
)
async def test_a_ban_and_the_allowed_channels_hold(site, channel, activities, command, why):
    await as_host(site, channel, command)
    status, words = await site.sign_in(activities.authorize(ANN), activities.join(ANN, channel))
    assert status == 403
    assert why in words


async def test_a_request_that_is_out_of_order_never_reaches_discord(site, channel, activities):
    code, instance = activities.authorize(ANN), activities.join(ANN, channel)
    assert (await site.post(code, instance, origin="https://7.discordsays.com"))[0] == 403
    assert (await site.post(code, "../commands"))[0] == 400
    assert (await site.post(code, None))[0] == 400
    assert code in activities.codes


async def test_past_the_limit_discord_is_not_asked_and_the_page_is_told_to_wait(site, channel, activities):
    code, instance = activities.authorize(ANN), activities.join(ANN, channel)
    answers = await asyncio.gather(*(site.post("made-up", instance) for _ in range(SIGN_INS_AT_ONCE + 3)))
    assert Counter(status for status, _ in answers) == {403: SIGN_INS_AT_ONCE, 503: 3}
    assert (await site.post(code, instance))[0] == 503
    await site.clock.advance(1)
    assert (await site.sign_in(code, instance))[0] == 200


async def test_when_discord_fails_the_page_is_told_to_try_again(server, site, channel, activities):
    instance = activities.join(ANN, channel)
    for fault in (
        Fault("POST /oauth2/token", status=500),
        Fault("POST /oauth2/token", hang_up=True),
        Fault("GET /users/@me", status=503),
        Fault("GET /applications/42/activity-instances", status=503),
    ):
        server.rest.faults[:] = [fault]
        status, words = await site.sign_in(activities.authorize(ANN), instance)
        assert status == 503, fault
        assert "Trying again" in words


@pytest.mark.parametrize(
    ("route", "wait", "status", "words"),
    [
        ("POST /oauth2/token", 20, 503, "Trying again"),
        ("GET /users/@me", 20, 503, "Trying again"),
        ("POST /oauth2/token", 600, 403, "again in 10 minutes, or use a link"),
    ],
)
async def test_after_a_429_discord_is_not_asked_until_the_time_that_it_gave(
    server, site, channel, activities, route, wait, status, words
):
    instance, code = activities.join(ANN, channel), activities.authorize(ANN)
    server.rest.faults.append(Fault(route, status=429, retry_after=wait))
    answer = await site.post(activities.authorize(ANN), instance)
    assert answer[0] == status
    assert words in answer[1]
    await site.clock.advance(wait - 1)
    assert (await site.post(code, instance))[0] == 503
    assert code in activities.codes
    await site.clock.advance(1)
    assert (await site.sign_in(code, instance))[0] == 200


async def test_a_frame_with_no_origin_may_sign_in_as_an_activity_but_not_by_a_link(site, channel, activities):
    assert (await site.post("made-up", activities.join(ANN, channel), origin="null"))[1].startswith(
        UNCONFIRMED
    )
    by_link = await site.client.post("/felt/0/session", json={"token": ""}, headers={"Origin": "null"})
    assert "CROUPIER_WEB_URL" in await by_link.text()
    for path in ("/felt/0/session", "/api/v1/openapi.json"):
        assert "Access-Control-Allow-Origin" not in (await site.client.get(path)).headers


async def test_a_wrong_client_secret_is_named_in_the_log_and_not_shown(
    open_site, channel, activities, caplog
):
    site = await open_site(secret="out-of-date")
    status, _ = await site.sign_in(activities.authorize(ANN), activities.join(ANN, channel))
    assert status == 403
    assert "Discord rejected DISCORD_CLIENT_SECRET" in caplog.text
    assert "out-of-date" not in caplog.text


async def test_only_the_activitys_page_may_be_framed_by_discord(site):
    async def framers(path):
        response = await site.client.get(path)
        return response.headers["Content-Security-Policy"].partition("frame-ancestors ")[2].split()

    assert {"https://discord.com", "https://*.discord.com"} <= set(await framers("/"))
    assert await framers("/felt/0/roulette") == ["'none'"]


async def test_without_a_client_secret_there_is_no_activity(open_site, channel, activities):
    site = await open_site(secret=None)
    grant = activities.authorize(ANN), activities.join(ANN, channel)
    assert (await site.post(*grant))[0] == 403
    assert (await site.post(*grant, origin=site.bot.web.url))[0] == 404
    assert (await site.client.get(f"/activity/{channel.guild_id}")).status == 404
    assert (await site.client.get("/")).headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")
