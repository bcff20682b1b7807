import pytest

from bot.features.admin.commands import ChangeWallet, ResetEveryone, ResetWallet, UndoAction
from bot.features.economy.commands import ClaimDaily, EndSeason, Give, ShowBalance, ShowLeaderboard
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.rows import Sheet
from bot.service.requests import Member
from bot.store.maintenance.audit import audit
from bot.store.records import AdminKind
from tests.support.requests import do

EVE = Member(1, "user 1")


async def standings(host, season=None):
    """Each row's user, score and chips."""
    assert [fault for server in await audit(host.database) for fault in server.faults] == []
    board = await do(host, ShowLeaderboard(season))
    return [(one.player.user_id, one.score, one.chips) for _, one in board.rows]


async def test_second_accounts_that_only_claim_and_give_do_not_put_their_owner_first(host):
    await do(host, ClaimDaily(), 2)
    for second_account in (3, 4):
        await do(host, ClaimDaily(), second_account)
        await do(host, Give(EVE, "all"), second_account)
    expected = [(2, 1_250, 1_250), (1, 1_000, 3_500), (3, 0, 0), (4, 0, 0)]
    assert await standings(host) == expected
    await do(host, EndSeason())
    assert await standings(host, "1") == expected


async def test_what_a_member_gives_is_set_against_what_they_received_but_adds_no_score(host):
    await do(host, Give(EVE, "500"), 2)
    await do(host, Give(Member(3, "user 3"), "200"), 1)
    assert sorted(await standings(host)) == [(1, 1_000, 1_300), (2, 500, 500), (3, 1_000, 1_200)]


async def test_a_score_is_never_below_nothing(host):
    await do(host, Give(EVE, "500"), 2)
    await do(host, ChangeWallet(AdminKind.TAKE, EVE, "1400"))
    assert (await standings(host))[-1] == (1, 0, 100)


@pytest.mark.parametrize(
    ("command", "chips"),
    [
        (ResetWallet(EVE), 1_000),
        (ResetEveryone(), 1_000),
        (ChangeWallet(AdminKind.SET, EVE, "1500"), 1_500),
        (ImportBalances(Sheet("", [(1, "", 700)])), 700),
    ],
)
async def test_gifts_stop_counting_when_a_wallet_is_replaced_and_count_again_if_that_is_undone(
    host, command, chips
):
    await do(host, Give(EVE, "500"), 2)
    await do(host, command)
    assert (1, chips, chips) in await standings(host)
    await do(host, UndoAction())
    assert (1, 1_000, 1_500) in await standings(host)


async def test_a_season_is_won_only_by_a_wallet_that_moved_in_it(host):
    await do(host, ClaimDaily(), 1)
    await do(host, EndSeason())
    await do(host, ShowBalance(), 1)
    assert await standings(host) == []
    await do(host, ChangeWallet(AdminKind.TAKE, Member(2, "bob"), "900"))
    await do(host, EndSeason())
    assert await standings(host, "2") == [(2, 100, 100)]
