"""The HTTP API, as another bot calls it."""

import asyncio

import pytest

from bot.core.actions import PlaceBets
from bot.core.chips import WALLET_CAP
from bot.features.api.keys import AT_ONCE
from bot.service.access import LONGEST_REASON
from bot.service.commands import Play
from bot.web.server import LARGEST_BODY
from tests.support.api import Caller, make_key, refusal_in
from tests.support.books import query

BIG_ID = 1_410_000_000_000_000_111
"""More than JavaScript's numbers hold exactly."""
ONCE = {"Idempotency-Key": "a"}


@pytest.fixture
async def caller(site):
    return Caller(site, await make_key(site.host))


async def test_a_transfer_needs_no_origin_and_its_ids_are_strings(caller):
    made = {"action": 2, "user_id": str(BIG_ID), "amount": 50, "balance": 1050}
    assert await caller.transfer(50, user=BIG_ID, reason="Won the quiz") == (200, made)
    taken = made | {"action": 3, "amount": -1050, "balance": 0}
    assert await caller.transfer(-1050, user=BIG_ID) == (200, taken)


async def test_a_wallet_has_its_stakes_and_rank(host, caller):
    await host.submit(Play("craps", PlaceBets("100", "pass")))
    await caller.transfer(1, user=2)
    wallet = {"user_id": "1", "name": "user 1", "has_wallet": True, "balance": 900, "staked": 100, "rank": 2}
    assert await caller.send("/users/1") == (200, wallet | {"score": 1000})


async def test_looking_at_a_newcomer_opens_no_wallet(host, caller):
    wallet = {"user_id": "1", "name": None, "has_wallet": False, "balance": 1000, "staked": 0, "rank": None}
    assert await caller.send("/users/1") == (200, wallet | {"score": 1000})
    assert query(host.database, "SELECT account FROM wallets") == []


async def test_the_leaderboard_has_pages_and_equals_share_a_rank_across_them(caller):
    for user, amount in enumerate([10, 30, 20, 20, 5], 1):
        await caller.transfer(amount, user=user)
    pages = [(await caller.send(f"/leaderboard?page={page}&per_page=2"))[1] for page in (1, 2, 3, 4)]
    assert [[(entry["rank"], entry["user_id"]) for entry in page["entries"]] for page in pages] == [
        [(1, "2"), (2, "3")],
        [(2, "4"), (4, "1")],
        [(5, "5")],
        [],
    ]
    assert {(page["pages"], page["players"]) for page in pages} == {(3, 5)}


async def test_the_same_request_gets_the_same_answer_at_once_and_after_a_restart(site, caller):
    answers = await asyncio.gather(*(Caller(site, caller.key).transfer(50, "a") for _ in range(10)))
    await site.restart()
    assert answers == [await caller.transfer(50, "a")] * 10
    assert await site.host.chips() == (1050, 0)


async def test_a_refusal_has_its_code_and_a_plain_sentence(caller):
    await caller.transfer(50, "a")
    assert refusal_in(await caller.transfer(51, "a")) == (409, "idempotency_key_reused")
    message = "That wallet holds 1,050, so 2,000 cannot be taken. Nothing was moved."
    assert await caller.transfer(-2000) == (409, {"code": "not_enough_chips", "message": message})


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer croupier_" + "0" * 64, "Basic {key}", "Bearer {key}é"]
)
async def test_a_missing_or_wrong_key_is_refused(caller, header):
    answer = await caller.send("/leaderboard", headers={"Authorization": header.format(key=caller.key)})
    assert refusal_in(answer) == (401, "bad_api_key")
    assert caller.response.headers["WWW-Authenticate"] == "Bearer"


async def test_a_key_neither_reads_nor_pays_on_another_server(site, caller):
    await make_key(site.host, guild=2)
    abroad = Caller(site, caller.key, guild=2)
    assert refusal_in(await abroad.send("/users/1")) == (403, "wrong_server")
    assert refusal_in(await abroad.send("/leaderboard")) == (403, "wrong_server")
    assert refusal_in(await abroad.transfer(50)) == (403, "wrong_server")


async def test_a_transfer_needs_an_idempotency_key(caller):
    answer = await caller.send("/users/1/transfers", "POST", json={"amount": 50})
    assert refusal_in(answer) == (422, "invalid_request")
    assert "Idempotency-Key" in answer[1]["message"]


async def test_a_bad_body_moves_nothing(host, caller):
    for amount in (0, "50", 1.5, True, None, WALLET_CAP + 1, -(2**70)):
        assert refusal_in(await caller.transfer(amount)) == (422, "invalid_request")
    for more in ({"reason": "x" * 201}, {"reason": 5}, {"resaon": "typo"}):
        assert refusal_in(await caller.transfer(50, **more)) == (422, "invalid_request")
    for body, refusal in {
        b"": (400, "malformed_request"),
        b"amount=50": (400, "malformed_request"),
        b'{"amount": 50, "reason": "\xff"}': (400, "malformed_request"),
        b"[" * 2_000: (400, "malformed_request"),
        b"[50]": (422, "invalid_request"),
        b" " * (LARGEST_BODY + 1): (413, "body_too_large"),
    }.items():
        assert refusal_in(await caller.send("/users/1/transfers", "POST", ONCE, data=body)) == refusal
    assert query(host.database, "SELECT account FROM wallets") == []


async def test_a_bad_id_or_page_is_refused(caller):
    users = (f"/users/{user}" for user in (0, -1, "ann", 2**63, "\N{SUPERSCRIPT TWO}", "1%0A"))
    pages = (
        f"/leaderboard?{asked}"
        for asked in ("page=0", f"page={2**63}", "per_page=101", "page=1&page=2", "perpage=5")
    )
    for path in (*users, *pages):
        assert refusal_in(await caller.send(path)) == (422, "invalid_request")


async def test_an_unknown_address_or_method_is_answered_in_json_too(caller):
    assert refusal_in(await caller.send("/wallets")) == (404, "not_found")
    assert refusal_in(await caller.send("/wallets", "POST")) == (404, "not_found")
    assert refusal_in(await caller.send("/users/1/transfers")) == (405, "method_not_allowed")
    assert caller.response.headers["Allow"] == "POST"


async def test_a_caller_that_waits_as_retry_after_says_is_let_in(host, caller):
    assert {(await caller.transfer(1))[0] for _ in range(AT_ONCE)} == {200}
    assert refusal_in(await caller.transfer(1, "a")) == (429, "rate_limited")
    await host.clock.advance(int(caller.response.headers["Retry-After"]))
    assert (await caller.transfer(1, "a"))[1]["balance"] == 1000 + AT_ONCE + 1


async def test_a_bot_that_is_stopping_says_when_to_try_again(host, caller):
    await host.casino.stop()
    assert refusal_in(await caller.transfer(50)) == (503, "restarting")
    assert int(caller.response.headers["Retry-After"]) > 0


async def test_a_fault_is_logged_and_answered_in_json(host, caller, caplog, monkeypatch):
    monkeypatch.setattr("bot.features.api.http.models.Leaderboard", None)
    assert refusal_in(await caller.send("/leaderboard")) == (500, "internal_error")
    assert caplog.messages == ["A request to the API failed"]
    assert caller.key not in caplog.text
    caplog.clear()


async def test_a_whole_amount_may_have_a_decimal_point_and_the_longest_reason_may_be_all_emoji(caller):
    assert (await caller.transfer(50.0, reason="🎉" * LONGEST_REASON))[1]["balance"] == 1050
    assert refusal_in(await caller.transfer(50.5)) == (422, "invalid_request")
