"""Links to the web felt, and the sessions that they are traded for."""

import asyncio
import hashlib
from dataclasses import replace

import pytest

from bot.core.actions import PlaceBets
from bot.features.admin.commands import AllowChannel, SetBan
from bot.features.economy.commands import ShowLeaderboard
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.service.commands import IssueLink, Play
from bot.service.events import SessionsEnded
from bot.service.requests import Channel, Member
from bot.service.upkeep.housekeeping import ACTIONS_KEPT
from bot.service.wallets.sessions import SESSION_SECONDS
from bot.store.statements import SERVER_TABLES
from tests.support.books import query
from tests.support.refusals import refusal_of, refused

ANN = Member(1, "user 1")
MINUTE, HOUR = 60, 3_600
SPENT, ENDED = "has been used, has expired", "has ended"


async def link(host, **who):
    return (await host.submit(IssueLink(), **who)).value


async def session(host, **who):
    return await host.casino.sessions.redeem(await link(host, **who))


async def holds(host, token):
    return await refusal_of(host.casino.sessions.find(token)) is None


async def test_a_link_gives_one_session_for_its_member_and_channel(host):
    token = await link(host, user=2, channel=5, guild=3)
    found, player = await host.casino.sessions.find(await host.casino.sessions.redeem(token))
    assert (found.guild_id, found.channel_id, player.user_id) == (3, 5, 2)
    await host.restart()
    with refused(SPENT):
        await host.casino.sessions.redeem(token)


async def test_of_many_tries_at_once_one_gets_the_session(host):
    token = await link(host)
    refusals = await asyncio.gather(*(refusal_of(host.casino.sessions.redeem(token)) for _ in range(5)))
    assert refusals.count(None) == 1
    assert all(SPENT in refusal for refusal in filter(None, refusals))
    assert query(host.database, "SELECT is_link FROM sessions") == [(0,)]


async def test_a_link_lasts_five_minutes_and_a_session_twelve_hours_across_restarts(host):
    first, second = await link(host), await link(host)
    await host.restart(down_for=5 * MINUTE - 1)
    token = await host.casino.sessions.redeem(first)
    await host.clock.advance(1)
    with refused(SPENT):
        await host.casino.sessions.redeem(second)
    await host.restart(down_for=12 * HOUR - 2)
    assert await holds(host, token)
    await host.clock.advance(1)
    with refused(ENDED):
        await host.casino.sessions.find(token)
    await host.clock.advance(6 * HOUR)
    assert query(host.database, "SELECT id FROM sessions") == []


def test_a_requests_id_is_remembered_for_as_long_as_its_session_lives():
    assert ACTIONS_KEPT > SESSION_SECONDS


async def test_neither_token_can_be_forged_or_stand_for_the_other(host):
    unspent, token = await link(host), await session(host)
    await link(host, guild=2)
    forgeries = ["", ".", "1.", f"{2**63}.{'a' * 43}", f"{2**63 - 1}.{'a' * 43}", "1." + "é" * 43]
    for real in (unspent, token):
        forgeries += [real[:-1], real + "\n", "0" + real, "2" + real[1:], real.swapcase()]
    for (stored,) in query(host.database, "SELECT id FROM sessions"):
        forgeries += [stored, f"1.{stored[:43]}"]
    for forged in (*forgeries, token):
        with refused(SPENT):
            await host.casino.sessions.redeem(forged)
    for forged in (*forgeries, unspent):
        with refused(ENDED):
            await host.casino.sessions.find(forged)
    assert await holds(host, await host.casino.sessions.redeem(unspent))


async def test_only_hashes_are_stored(host):
    spent, unspent = await link(host), await link(host)
    token = await host.casino.sessions.redeem(spent)
    hashes = {(hashlib.sha256(kept.encode()).hexdigest(),) for kept in (unspent, token)}
    assert set(query(host.database, "SELECT id FROM sessions")) == hashes
    stored = str([query(host.database, f"SELECT * FROM {table}") for table in (*SERVER_TABLES, "actions")])
    assert not any(secret.partition(".")[2] in stored for secret in (spent, unspent, token))


async def test_an_eleventh_session_ends_that_members_oldest(host):
    other, tokens = await session(host, user=2), []
    for _ in range(11):
        tokens.append(await session(host))
        await host.clock.advance(1)
    assert [await holds(host, token) for token in tokens] == [False] + [True] * 10
    assert await holds(host, other)


async def test_links_asked_for_all_at_once_are_held_to_ten_and_end_no_session(host):
    token = await session(host)
    await asyncio.gather(*(link(host) for _ in range(25)))
    assert query(host.database, "SELECT COUNT(*) FROM sessions WHERE is_link = 1") == [(10,)]
    assert await holds(host, token)


@pytest.mark.parametrize(
    ("command", "user"), [(SetBan(ANN, banned=True), 9), (ExcludeMe(HOUR), 1), (EraseMyData(1_000), 1)]
)
async def test_a_ban_an_exclusion_or_an_erasure_ends_links_and_sessions_for_good(host, command, user):
    unspent, token = await link(host), await session(host)
    others = [await session(host, user=2), await session(host, guild=2)]
    account = (await host.casino.sessions.find(token))[0].account
    await host.submit(command, user=user)
    await host.submit(SetBan(ANN, banned=False), user=9)
    with refused(SPENT):
        await host.casino.sessions.redeem(unspent)
    await host.clock.advance(HOUR)
    assert SessionsEnded(1, account) in host.events
    assert [await holds(host, token) for token in (token, *others)] == [False, True, True]


@pytest.mark.parametrize("command", [ExcludeMe(HOUR), EraseMyData(1_000)])
async def test_a_link_redeemed_in_the_same_moment_leaves_no_session_behind(host, command):
    token = await link(host)
    await asyncio.gather(refusal_of(host.casino.sessions.redeem(token)), link(host), host.submit(command))
    assert query(host.database, "SELECT id FROM sessions") == []


async def test_whoever_is_shut_out_gets_no_link(host):
    await host.submit(SetBan(ANN, banned=True), user=9)
    await host.submit(ExcludeMe(HOUR), user=2)
    assert [(await host.submit(IssueLink(), user=user)).code for user in (1, 2)] == [
        "banned",
        "self_excluded",
    ]


async def test_a_link_is_for_a_channel_where_a_table_stands_or_may_open(host):
    await host.submit(Play("roulette", PlaceBets("5", "red")), channel=3)
    await host.submit(AllowChannel(1), user=9)
    assert (await host.submit(IssueLink(), channel=2)).code == "wrong_channel"
    assert await holds(host, await session(host, channel=3))
    mute = replace(
        host.request(command=IssueLink()), channel=Channel(1, 1, missing_permissions=("embed_links",))
    )
    assert (await host.casino.submit(mute)).code == "missing_permissions"


async def test_watching_puts_nobody_on_the_leaderboard(host):
    await session(host, user=2)
    await host.submit(Play("roulette", PlaceBets("5", "red")))
    board = str((await host.submit(ShowLeaderboard())).value)
    assert ("user 1" in board, "user 2" in board) == (True, False)
