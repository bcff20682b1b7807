import asyncio

import pytest

from bot.core.actions import PlaceBets
from bot.core.chips import WALLET_CAP
from bot.core.parsing.durations import HOUR
from bot.features.admin.commands import ChangeWallet, UndoAction
from bot.features.api.commands import Transferred
from bot.features.api.transfers import REMEMBERED_SECONDS
from bot.features.privacy.commands import EraseMyData
from bot.service.commands import Play
from bot.service.requests import Accepted, Member
from bot.store.engines.driver import StoreError
from bot.store.records import AdminKind
from bot.store.statements import SERVER_TABLES
from tests.support.api import make_key, submit_transfer
from tests.support.books import query
from tests.support.requests import exported

FIRST = Accepted(Transferred(action=2, balance=1050))
"""Making the key is action 1."""


@pytest.fixture
async def pay(host):
    key = await make_key(host)
    return lambda *asked, **more: submit_transfer(host.casino, key, *asked, **more)


async def test_each_transfer_is_a_numbered_admin_action(host, pay):
    assert await pay(50, "a", reason="Won the quiz") == FIRST
    assert await pay(-20, "b") == Accepted(Transferred(action=3, balance=1030))
    taken, given = (acted.action for acted in await host.casino.admin_log.latest(1, 2))
    assert (given.kind, given.amount, given.reason) == ("give", 50, "Won the quiz")
    assert (taken.kind, taken.amount, taken.admin_id) == ("take", 20, None)
    assert await host.chips() == (1030, 0)


async def test_a_repeat_gets_the_first_answer_though_the_wallet_has_changed(host, pay):
    await pay(50, "a")
    await pay(7, "b")
    assert await pay(50, "a") == FIRST
    assert await host.chips() == (1057, 0)


async def test_repeats_that_arrive_together_move_chips_once(host, pay):
    assert await asyncio.gather(*(pay(50, "a") for _ in range(20))) == [FIRST] * 20
    assert await host.chips() == (1050, 0)


async def test_a_repeat_is_known_after_a_restart_and_under_a_new_api_key(host, pay):
    await pay(50, "a")
    await host.restart()
    assert await submit_transfer(host.casino, await make_key(host), 50, "a") == FIRST
    assert await host.chips() == (1050, 0)


@pytest.mark.parametrize("reason", ["  two\n lines ", "nul \0", "half a pair \ud83c"])
async def test_a_repeat_is_known_though_its_reason_was_tidied_to_be_stored(pay, reason):
    assert [await pay(50, "a", reason=reason) for _ in range(2)] == [FIRST, FIRST]


@pytest.mark.parametrize(("amount", "other"), [(51, {}), (-50, {}), (50, {"user": 2}), (50, {"reason": "x"})])
async def test_the_same_key_with_another_request_is_refused(host, pay, amount, other):
    await pay(50, "a")
    assert (await pay(amount, "a", **other)).code == "idempotency_key_reused"
    assert (await host.chips(1), await host.chips(2)) == ((1050, 0), (1000, 0))


async def test_each_server_has_its_own_idempotency_keys(host, pay):
    await pay(50, "a")
    await submit_transfer(host.casino, await make_key(host, guild=2), 70, "a", guild=2)
    assert await host.chips(guild=2) == (1070, 0)


async def test_a_refused_transfer_leaves_its_key_free(pay):
    assert (await pay(-1001, "a")).code == "not_enough_chips"
    await pay(1, "b")
    assert (await pay(-1001, "a")).value.balance == 0


async def test_a_commit_that_fails_keeps_neither_the_chips_nor_the_key(host, pay, monkeypatch):
    async def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(host.services.cache.database.driver, "commit", fail)
        assert (await pay(50, "a")).code == "store_unavailable"
    assert query(host.database, "SELECT id FROM api_transfers") == []
    assert await pay(50, "a") == FIRST


async def test_a_key_is_remembered_for_the_stated_time_and_then_deleted(host, pay):
    await pay(50, "a")
    await host.restart(down_for=REMEMBERED_SECONDS - 1)
    await host.clock.advance(0)
    assert await pay(50, "a") == FIRST
    await host.clock.advance(6 * HOUR)
    assert query(host.database, "SELECT id FROM api_transfers") == []
    assert (await pay(50, "a")).value.balance == 1100


@pytest.mark.parametrize("amount", [50, -50])
async def test_a_transfer_can_be_undone_and_a_repeat_does_not_redo_it(host, pay, amount):
    made = await pay(amount, "a")
    await host.submit(UndoAction(str(made.value.action)), user=9)
    assert await pay(amount, "a") == made
    assert await host.chips() == (1000, 0)


async def test_chips_at_stake_cannot_be_taken(host, pay):
    await host.submit(Play("craps", PlaceBets("100", "pass")))
    assert (await pay(-901, "a")).code == "not_enough_chips"
    assert await host.chips() == (900, 100)


async def test_a_wallet_is_filled_no_further_than_the_cap(pay):
    assert (await pay(WALLET_CAP - 999, "a")).code == "wallet_full"
    assert (await pay(WALLET_CAP - 1000, "b")).value.balance == WALLET_CAP


async def test_no_wallet_is_opened_for_someone_who_is_not_on_the_server(host, pay):
    host.directory.departed.add(1)
    assert (await pay(50, "a")).code == "not_a_member"
    assert query(host.database, "SELECT account FROM wallets") == []


async def test_a_players_export_has_their_transfers_and_nobody_elses(host, pay):
    await pay(50, "a", reason="Won the quiz")
    await pay(60, "b", user=2)
    data = await exported(host)
    expires_at = int(host.clock.now() + REMEMBERED_SECONDS)
    assert data["api_transfers"] == [{"admin_action": 2, "balance": 1050, "expires_at": expires_at}]
    assert [action["reason"] for action in data["admin_actions"]] == ["Won the quiz"]


async def test_erasing_leaves_no_id_or_reason_and_a_late_repeat_brings_neither_back(host, pay):
    user = 410_000_000_000_000_111
    asked = {"user": user, "reason": "zelda won"}
    await pay(50, f"quiz-{user}", **asked)
    await host.ask(EraseMyData(1050), user)
    assert await pay(50, f"quiz-{user}", **asked) == FIRST
    assert (await pay(51, f"quiz-{user}", **asked)).code == "idempotency_key_reused"
    stored = str([query(host.database, f"SELECT * FROM {table}") for table in SERVER_TABLES])
    assert str(user) not in stored
    assert "zelda" not in stored


@pytest.mark.parametrize("other", [{"user": 2}, {"reason": "x"}])
@pytest.mark.parametrize("comes_back", [False, True])
async def test_after_an_erasure_only_a_true_repeat_gets_the_first_answer(host, pay, other, comes_back):
    await pay(50, "a")
    await host.ask(EraseMyData(1050), 1)
    if comes_back:
        await pay(5, "b")
    assert (await pay(50, "a", **other)).code == "idempotency_key_reused"
    assert await pay(50, "a") == FIRST
    assert (await host.chips(1), await host.chips(2)) == ((5 if comes_back else 0, 0), (1000, 0))


async def test_a_key_that_was_stored_before_requests_were_hashed_still_holds(host, pay):
    async def as_the_migration_leaves_it(unit):
        unit.run(("UPDATE api_transfers SET request_hash = NULL", [()]))

    await pay(50, "a")
    await host.services.writer.submit(1, None, as_the_migration_leaves_it)
    assert await pay(50, "a") == FIRST
    assert (await pay(50, "a", user=2)).code == "idempotency_key_reused"


async def test_a_busy_bot_hides_an_admins_action_from_neither_undo_nor_the_latest(host, pay):
    await host.submit(ChangeWallet(AdminKind.GIVE, Member(2, "Bob"), "5000"), user=9)
    for number in range(20):
        await pay(1, str(number))
    assert [acted.action.number for acted in await host.casino.admin_log.latest(1, 10)] == [22, 21, 20, 2, 1]
    await host.submit(UndoAction(), user=9)
    assert (await host.chips(1), await host.chips(2)) == ((1020, 0), (1000, 0))
