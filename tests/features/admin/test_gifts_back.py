import pytest

from bot.features.admin.commands import ChangeWallet, ResetWallet, SetManagerRole, TakeGiftsBack, UndoAction
from bot.features.economy.commands import EndSeason, Give
from bot.features.shop.commands import BuyRole, ListRole
from bot.features.shop.roles import Denied
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    StartTournament,
)
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.requests import do, refusal

ANN, BOB, CY = (Member(user, f"user {user}") for user in (1, 2, 3))


async def grant(host, chips):
    return await do(host, ChangeWallet(AdminKind.GIVE, ANN, str(chips)))


async def undo(host, acted):
    return await do(host, UndoAction(str(acted.action.number)))


async def balances(host):
    return [(await host.chips(user))[0] for user in (1, 2, 3)]


async def test_a_short_undo_names_the_gifts_and_purchases_since_newest_first(host):
    await do(host, ListRole(70, "300"))
    await do(host, Give(CY, "1"), 1)
    granted = await grant(host, 5_000)
    await do(host, Give(BOB, "2000"), 1)
    await do(host, BuyRole(70), 1)
    undone = await undo(host, granted)
    assert undone.action.short == 1_301
    assert [(one.reason, one.amount) for one in undone.trail.outlays] == [("purchase", 300), ("gift", 2_000)]


async def test_a_purchase_that_was_refunded_is_not_named(host):
    await do(host, ListRole(70, "300"))
    granted = await grant(host, 5_000)
    await do(host, BuyRole(70), 1)
    host.roles.held.clear()
    host.roles.faults["give"] = Denied()
    assert await refusal(host, BuyRole(70), 1) == "role_not_given"
    await do(host, Give(BOB, "2000"), 1)
    undone = await undo(host, granted)
    assert [(one.reason, one.amount) for one in undone.trail.outlays] == [("gift", 2_000), ("purchase", 300)]


async def test_gifts_come_back_newest_first_until_there_is_enough(host):
    granted = await grant(host, 5_000)
    await do(host, Give(BOB, "500"), 1)
    await do(host, Give(CY, "3000"), 1)
    undone = await undo(host, granted)
    taken = await do(host, TakeGiftsBack(undone.action.number))
    assert (taken.action.amount, taken.action.short, taken.trail) == (3_000, 0, None)
    assert await balances(host) == [500, 1_500, 1_000]
    assert (await host.casino.wallet(1, CY)).net_gifts == 0
    assert await refusal(host, TakeGiftsBack(undone.action.number)) == "undo_is_complete"


async def test_a_gift_comes_back_only_as_far_as_its_receivers_wallet_allows_and_never_twice(host):
    granted = await grant(host, 5_000)
    await do(host, Give(BOB, "all"), 1)
    await do(host, Give(CY, "all"), 2)
    again = TakeGiftsBack((await undo(host, granted)).action.number)
    assert await refusal(host, again) == "no_more_to_take"
    await do(host, Give(BOB, "2000"), 3)
    assert (await do(host, again)).action.short == 3_000
    await do(host, Give(BOB, "all"), 3)
    assert (await do(host, again)).action.amount == 4_000
    assert await balances(host) == [1_000, 2_000, 0]


async def test_a_gift_is_not_taken_from_a_wallet_that_has_been_reset_since(host):
    granted = await grant(host, 5_000)
    await do(host, Give(BOB, "all"), 1)
    await do(host, ResetWallet(BOB))
    undone = await undo(host, granted)
    assert undone.trail.outlays == []
    assert await refusal(host, TakeGiftsBack(undone.action.number)) == "no_more_to_take"


async def test_gifts_are_taken_back_only_by_an_admin_and_only_in_that_season(host):
    granted = await grant(host, 5_000)
    await do(host, Give(BOB, "all"), 1)
    command = TakeGiftsBack((await undo(host, granted)).action.number)
    assert await refusal(host, command, 1) == "not_an_admin"
    await do(host, SetManagerRole(50))
    assert await refusal(host, command, 1, roles=frozenset({50})) == "gifts_pay_manager"
    await do(host, EndSeason())
    assert await refusal(host, command) == "before_this_season"
    assert await balances(host) == [1_000] * 3


@pytest.mark.parametrize("is_reset", [False, True])
async def test_the_rest_is_taken_once_an_entry_has_come_back_unless_the_wallet_was_reset(host, is_reset):
    await do(host, ChangeWallet(AdminKind.GIVE, BOB, "5000"))
    granted = await grant(host, 5_000)
    await do(host, CreateTournament("roulette", "2", "6000"))
    for user in (1, 2):
        await do(host, JoinTournament(), user)
    await do(host, StartTournament())
    rest = TakeGiftsBack((await undo(host, granted)).action.number)
    assert await refusal(host, rest) == "no_more_to_take"
    await do(host, ResetWallet(ANN) if is_reset else CancelTournament())
    await host.submit(rest, user=9)
    assert await balances(host) == [1_000, 6_000, 1_000]
