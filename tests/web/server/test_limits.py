"""The socket's limits, and messages that no page would send."""

import json
from contextlib import suppress

import aiohttp
import pytest

from bot.core.actions import PlaceBets
from bot.core.chips import HIGHEST_MAX_BET
from bot.features.admin.commands import ChangeSettings
from bot.service.commands import Play
from bot.web.felt import live_table, sockets, viewer

PING = '{"type":"ping"}'
DROP = {"type": "drop", "nonce": "12345678", "step": [0, 0], "bet": "red", "chip": 10}
MALFORMED = [
    *("", "null", "[]", "{}", "{", "[" * 1_000, '{"type":"\\ud800"}', b"\x00\xff", PING.encode()),
    *(json.dumps(DROP | {"chip": c}) for c in (0, -1, 0.5, 10**400, float("nan"), "all", None, [1])),
    *(json.dumps(DROP | {"nonce": n}) for n in ("", "a" * 41, "1234,5678", "1234.5678", "12345678\n", 5)),
    *(json.dumps(DROP | {"step": s}) for s in ([], [0], [-1, -1], [2**63, 0], None)),
    *(json.dumps(DROP | {"bet": b}) for b in ("r" * 41, None, {"red": 1})),
    *(json.dumps(DROP | {"type": "verify", "round": r}) for r in (-1, 2**64, "last")),
]


def test_the_limits_that_the_tests_lower_are_as_stated():
    assert (sockets.MOST_CONNECTIONS, sockets.MOST_STRANGERS) == (2_500, 500)
    assert (sockets.SILENT_SECONDS, viewer.MOST_UNSENT) == (60, 1_000_000)


async def send(page, message):
    await (page.socket.send_bytes if isinstance(message, bytes) else page.socket.send_str)(message)


async def test_a_malformed_message_ends_its_own_connection_and_does_nothing_else(site):
    session, other = await site.session(), await site.page(2)
    for message in MALFORMED:
        for page in (await site.stranger(), await site.connect(session)):
            await send(page, message)
            assert await page.ending() is None, message
    assert await site.host.chips() == (1_000, 0)
    assert await other.drop("red") is None
    assert other.stacks == {("user 2", "red"): 10}


@pytest.mark.parametrize(("game", "bet"), [("roulette", "neighbours 17"), ("craps", "across")])
async def test_an_extreme_request_is_refused_in_words(site, game, bet):
    page, most = await site.page(game=game), 2**53 - 1
    for request in (
        page.request("drop", bet=bet, chip=HIGHEST_MAX_BET),
        page.request("drop", bet=bet, chip=1, step=[most, most]),
        *(page.request("drop", bet=name, chip=1) for name in ("", "\0", "{bet}", "💥" * 40)),
        page.request("move", verb="press", bet=bet),
        page.request("verify", round=most),
    ):
        assert await page.ask(request), request
        assert page.last("refused")["nonce"] == request["nonce"]
        assert page.last("refused")["text"].endswith(".")
    assert await site.host.chips() == (1_000, 0)


async def test_a_message_may_be_a_kilobyte_and_no_more(site):
    page = await site.page()
    await send(page, PING.ljust(1_023))
    assert await page.until("pong")
    await send(page, PING.ljust(1_025))
    assert await page.until("pong") is None


async def pongs(page, count):
    """How many of these pings are answered."""
    for answered in range(count):
        await send(page, PING)
        if not await page.until("pong"):
            return answered
    return count


async def test_a_member_may_send_120_at_once_and_20_a_second_over_all_their_felts(site):
    first, second, other = await site.page(), await site.page(), await site.page(2)
    await site.host.clock.advance(1)
    assert [await pongs(first, 60), await pongs(second, 60)] == [60, 60]
    await site.host.clock.advance(1)
    assert await pongs(first, 21) == 20
    assert first.last("goodbye")["is_final"] is False
    assert await pongs(other, 1) == 1


async def test_the_sockets_own_pings_are_answered_and_count_as_messages(site):
    page = await site.connect(await site.session(), autoping=False)
    await page.socket.ping(b"there?")
    assert (await page.socket.receive())[:2] == (aiohttp.WSMsgType.PONG, b"there?")
    await page.socket.pong()
    assert await pongs(page, 1) == 1
    with suppress(ConnectionError):
        for _ in range(120):
            await page.socket.ping()
    assert (await page.catch_up()).is_closed


async def test_a_fifth_felt_closes_a_members_oldest(site):
    other = await site.page(2)
    oldest, *rest = [await site.page(channel=channel) for channel in range(1, 6)]
    goodbye = await oldest.ending()
    assert goodbye["is_final"]
    assert "4 newer felts" in goodbye["text"]
    assert [(await page.catch_up()).is_closed for page in (*rest, other)] == [False] * 5


async def test_a_full_house_asks_a_page_to_try_again_until_someone_leaves(site, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_CONNECTIONS", 2)
    first, second, session = await site.page(1), await site.page(2), await site.session(3)
    [goodbye] = (await site.connect(session)).heard
    assert goodbye["text"].startswith("Too many felts")
    assert not goodbye["is_final"]
    await first.socket.close()
    await second.catch_up()
    assert (await site.connect(session)).all("you")


async def test_strangers_make_way_for_each_other_and_shut_no_player_out(site, monkeypatch):
    monkeypatch.setattr(sockets, "MOST_STRANGERS", 2)
    playing = await site.page()
    oldest, *_ = [await site.stranger() for _ in range(3)]
    assert await oldest.ending() is None
    assert (await site.page(2)).all("you")
    assert not (await playing.catch_up()).is_closed


async def test_a_connection_that_says_no_hello_is_dropped_having_heard_nothing(site):
    session, late, silent = await site.session(), await site.stranger(), await site.stranger()
    await site.host.clock.advance(9)
    await late.socket.send_json({"session": session})
    await late.until("you")
    await site.host.clock.advance(1)
    await silent.ending()
    assert silent.heard == []
    assert not (await late.catch_up()).is_closed


async def test_a_page_that_answers_no_ping_is_dropped(site, monkeypatch):
    monkeypatch.setattr(sockets, "SILENT_SECONDS", 0.3)
    page = await site.connect(await site.session(), autoping=False)
    assert await page.ending() is None


async def test_a_page_that_stops_reading_is_dropped_and_delays_nobody(site, monkeypatch):
    # Megabytes must pile up, beyond those that the system itself holds.
    monkeypatch.setattr("bot.web.felt.messages._news", lambda *_: ["x" * 500_000])
    slow, quick = await site.page(1), await site.page(2)
    slow.socket._conn.transport.pause_reading()
    for _ in range(40):
        assert await quick.drop("red", 1) is None
        await site.host.clock.advance(0.25)
    assert quick.stacks == {("user 2", "red"): 40}
    slow.socket._conn.transport.resume_reading()
    assert await slow.ending() is None
    assert len(slow.all("table")) < 40


async def test_one_message_beyond_the_limit_drops_nobody(site, monkeypatch):
    """A table of 200 seats can make one. This one is larger still, as loopback takes megabytes at once."""
    monkeypatch.setattr("bot.web.felt.messages._news", lambda *_: ["x" * 12 * viewer.MOST_UNSENT])
    page = await site.connect(await site.session(), max_msg_size=0)
    await page.drop("red")
    await site.host.clock.advance(1)
    assert (await page.catch_up()).balance == 990
    assert not page.is_closed


async def test_pages_that_are_served_a_few_at_a_time_all_get_every_change_in_order(site, monkeypatch):
    early = [await site.page(user) for user in range(1, 5)]
    monkeypatch.setattr(live_table, "BYTES_A_TURN", 1)
    for bet in ("red", "odd", "low"):
        await site.host.submit(Play("roulette", PlaceBets("10", bet)))
    await site.host.clock.advance(0)
    assert sum([bool((await page.catch_up()).stacks) for page in early]) == 1
    late = await site.stranger()
    await late.socket.send_json({"session": await site.session(5), "game": "roulette"})
    await late.catch_up()
    await site.host.submit(Play("roulette", PlaceBets("10", "odd")))
    await site.host.clock.advance(1)
    for page in (*early, late):
        stacks = (await page.catch_up()).stacks
        assert stacks == {("user 1", "red"): 10, ("user 1", "odd"): 20, ("user 1", "low"): 10}
    assert [len(page.all("table")) for page in (*early, late)] == [5, 5, 5, 5, 1]
    assert (early[0].balance, late.balance) == (960, 1_000)


async def test_no_page_waits_for_its_balance_until_a_rush_is_over(site, monkeypatch):
    await site.host.submit(ChangeSettings({"mode": "shared"}), user=9)
    pages = [await site.page(user) for user in range(1, 5)]
    monkeypatch.setattr(live_table, "BYTES_A_TURN", 1)
    for user in (1, 2, 3, 4, *[9] * 8):
        await site.host.submit(Play("roulette", PlaceBets("10", "red")), user=user)
        await site.host.clock.advance(live_table.REST_SECONDS)
    assert [(await page.catch_up()).balance for page in pages] == [990] * 4
