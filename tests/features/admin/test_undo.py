import asyncio

import pytest

from bot.core.actions import PlaceBets
from bot.features.admin.commands import ChangeWallet, ResetWallet, SetBan, UndoAction
from bot.features.economy.commands import Give
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.refusals import refused

ANN, BOB = Member(1, "ann"), Member(2, "bob")


def bet(host, amount, on="place 6", **where):
    return host.services.tables.play(host.request(**where), Play("craps", PlaceBets(amount, on)))


def change(host, kind, amount, member=ANN):
    return host.ask(ChangeWallet(kind, member, amount), 9)


def load(host, balances):
    return host.admin.bulk.load(host.request(9), [(user, "", chips) for user, chips in balances.items()])


def undo(host, number=None):
    return host.ask(UndoAction(number and str(number)), 9)


async def test_undo_walks_back_through_what_still_stands(host):
    await asyncio.gather(
        change(host, AdminKind.GIVE, "500"),
        change(host, AdminKind.TAKE, "200"),
        change(host, AdminKind.SET, "7"),
    )
    await host.ask(SetBan(BOB, banned=True), 9)
    for balance in (1300, 1500, 1000):
        await undo(host)
        assert await host.chips() == (balance, 0)
    for number, cause in [(None, "no such"), (1, "undone already"), (4, "not a reset"), (99, "no such")]:
        with refused(cause):
            await undo(host, number)


async def test_a_short_wallets_bets_are_voided_at_every_table_and_nobody_elses(host):
    await change(host, AdminKind.GIVE, "4k")
    await asyncio.gather(bet(host, "2400"), bet(host, "2400", channel=2), bet(host, "60", user=2))
    done = await undo(host)
    assert done.action.short == 0
    assert await host.chips(1) == (1000, 0)
    assert await host.chips(2) == (940, 60)


async def test_bets_stay_up_when_the_wallet_covers_the_undo(host):
    await change(host, AdminKind.GIVE, "4k")
    await bet(host, "600")
    await undo(host)
    assert await host.chips() == (400, 600)


async def test_undo_takes_what_is_there_and_reports_the_rest(host):
    await change(host, AdminKind.GIVE, "4k")
    await host.ask(Give(BOB, "4500"))
    assert (await undo(host)).action.short == 3500
    assert await host.chips() == (0, 0)


async def test_undo_stops_at_the_cap_and_reports_the_rest(host):
    await change(host, AdminKind.TAKE, "500")
    await change(host, AdminKind.GIVE, str(10**12 - 700))
    assert (await undo(host, 1)).action.capped == 300
    assert await host.chips() == (10**12, 0)


@pytest.mark.parametrize(
    ("kind", "later"),
    [
        ("reset", lambda host: host.ask(ResetWallet(ANN), 9)),
        ("reset", lambda host: host.admin.bulk.reset(host.request(9))),
        ("set", lambda host: change(host, AdminKind.SET, "6000")),
        ("import", lambda host: load(host, {1: 6000})),
    ],
)
async def test_an_action_that_a_later_one_replaced_is_refused_until_that_is_undone(host, kind, later):
    await change(host, AdminKind.GIVE, "5000")
    await later(host)
    with refused(rf"Action #2 \(`{kind}`\) has since replaced"):
        await undo(host, 1)
    await undo(host, 2)
    await undo(host, 1)
    assert await host.chips() == (1000, 0)


async def test_only_the_replaced_wallets_are_left_alone(host):
    await load(host, {1: 5000, 2: 5000})
    await change(host, AdminKind.SET, "70", BOB)
    assert (await undo(host, 1)).action.spared == 1
    assert await host.chips(1) == (1000, 0)
    assert await host.chips(2) == (70, 0)


async def test_undoing_the_second_of_two_imports_names_the_first(host):
    for _ in range(2):
        await load(host, {1: 5000})
    assert (await undo(host)).earlier_import == 1
    assert await host.chips() == (5000, 0)
    assert (await undo(host)).earlier_import is None
    assert await host.chips() == (1000, 0)


async def test_undo_does_not_reach_back_past_a_new_season(host):
    await change(host, AdminKind.GIVE, "700")
    await host.admin.bulk.reset(host.request(9), new_season=True)
    for number in (None, 1):
        with refused("before this season"):
            await undo(host, number)
    assert await host.chips() == (1000, 0)


async def test_a_wallet_that_was_left_alone_is_reversed_by_undoing_again(host):
    await load(host, {1: 5000, 2: 5000})
    await change(host, AdminKind.SET, "70", BOB)
    await undo(host, 1)
    with refused("undo #2 first"):
        await undo(host, 1)
    await undo(host, 2)
    await undo(host, 1)
    assert [await host.chips(1), await host.chips(2)] == [(1000, 0), (1000, 0)]
    with refused("undone already"):
        await undo(host, 1)
