import pytest

from bot.core.actions import PlaceBets
from bot.features.admin import gift_returns
from bot.features.admin.commands import (
    AuditBooks,
    ChangeWallet,
    ResetWallet,
    ReturnGifts,
    SetBan,
    SetManagerRole,
)
from bot.features.economy.commands import EndSeason, Give
from bot.features.privacy.commands import EraseMyData
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.requests import do, refusal

ANN, BOB, CY = (Member(user, f"user {user}") for user in (1, 2, 3))
STAFF = frozenset({50})


async def gift(host, giver, receiver, chips):
    """Return the giver's account."""
    return (await do(host, Give(receiver, str(chips)), giver.user_id)).giver.account


async def wallets(host):
    found = [await host.casino.wallet(1, member) for member in (ANN, BOB, CY)]
    return [(player.balance, player.net_gifts) for player in found]


async def test_gifts_go_back_with_their_net_gifts_and_never_twice(host):
    asked = ReturnGifts(givers=(await gift(host, ANN, CY, 300), await gift(host, BOB, CY, 200)))
    [acted] = await do(host, asked)
    assert (acted.action.number, acted.action.amount, acted.target.user_id) == (1, 500, CY.user_id)
    assert await wallets(host) == [(1_000, 0)] * 3
    assert await refusal(host, asked) == "no_gift_to_return"
    assert (await do(host, AuditBooks())).audit.faults == []


async def test_a_gift_goes_back_as_far_as_the_wallet_allows_and_the_rest_can_follow(host):
    asked = ReturnGifts(givers=(await gift(host, ANN, BOB, 500),))
    await do(host, ChangeWallet(AdminKind.TAKE, BOB, "1300"))
    [acted] = await do(host, asked)
    assert (acted.action.amount, acted.action.short) == (200, 300)
    assert await refusal(host, asked) == "gifts_spent"
    await do(host, ChangeWallet(AdminKind.GIVE, BOB, "1000"))
    await do(host, asked)
    assert (await wallets(host))[:2] == [(1_000, 0), (700, 0)]


async def test_chips_that_were_passed_along_go_back_the_same_way(host):
    await do(host, ReturnGifts(givers=(await gift(host, ANN, BOB, 1_000), await gift(host, BOB, CY, 2_000))))
    assert await wallets(host) == [(1_000, 0)] * 3


async def test_each_ban_is_its_own_action_and_frees_the_stakes_that_a_gift_went_into(host):
    ann = await gift(host, ANN, BOB, 1_000)
    await do(host, Play("roulette", PlaceBets("2000", "red")), BOB.user_id)
    done = await do(host, ReturnGifts(givers=(ann,), bans=(SetBan(ANN, True), SetBan(BOB, True))))
    assert [(one.action.kind, one.action.number) for one in done] == [
        ("gifts back", 3),
        ("ban", 1),
        ("ban", 2),
    ]
    assert await wallets(host) == [(1_000, 0)] * 3


@pytest.mark.parametrize("fresh_start", [ResetWallet(BOB), ResetWallet(ANN), EndSeason(check_members=False)])
async def test_a_gift_from_before_a_fresh_start_stays(host, fresh_start):
    ann = await gift(host, ANN, BOB, 300)
    await do(host, fresh_start)
    assert await refusal(host, ReturnGifts(givers=(ann,))) == "no_gift_to_return"
    await gift(host, ANN, BOB, 7)
    assert (await do(host, ReturnGifts(givers=(ann,))))[0].action.amount == 7


async def test_the_gift_of_an_erased_account_leaves_circulation(host):
    ann = await gift(host, ANN, BOB, 1_000)
    await do(host, EraseMyData(0), ANN.user_id)
    await do(host, ReturnGifts(givers=(ann,)))
    audit = (await do(host, AuditBooks())).audit
    assert (audit.held, audit.faults) == (1_000, [])


async def test_one_action_takes_only_the_newest_gifts(host, monkeypatch):
    monkeypatch.setattr(gift_returns, "MOST_GIFTS", 2)
    [ann] = {await gift(host, ANN, BOB, chips) for chips in (1, 20, 300)}
    assert [(await do(host, ReturnGifts(givers=(ann,))))[0].action.amount for _ in range(2)] == [320, 1]


async def test_a_manager_cannot_take_back_their_own_gift_or_ban_an_admin(host):
    await do(host, SetManagerRole(50))
    ann, bob = await gift(host, ANN, CY, 300), await gift(host, BOB, CY, 300)
    assert await refusal(host, ReturnGifts(givers=(ann, bob)), 1, roles=STAFF) == "gifts_pay_manager"
    with_ban = ReturnGifts(givers=(bob,), bans=(SetBan(BOB, True, roles=STAFF),))
    assert await refusal(host, with_ban, 1, roles=STAFF) == "ban_needs_owner"
    await do(host, ReturnGifts(givers=(bob,)), 1, roles=STAFF)


async def test_beside_a_ban_it_is_told_that_nothing_came_back(host):
    ann = await gift(host, ANN, BOB, 1_000)
    await do(host, Play("roulette", PlaceBets("2000", "red")), BOB.user_id)
    taken, ban = await do(host, ReturnGifts(givers=(ann,), bans=(SetBan(ANN, True),)))
    assert (taken.action.amount, taken.action.short, ban.action.kind) == (0, 1_000, "ban")
