import pytest

from bot.features.admin.commands import ChangeSettings, ChangeWallet, CloseTables, SetBan, SetManagerRole
from bot.features.privacy.commands import EraseMyData
from bot.features.shop.commands import BuyRole, ListRole
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    StartTournament,
)
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.requests import do, refusal

HOSTS, MANAGERS = 70, 71
HANA, MANAGER = {"user": 5, "roles": frozenset({HOSTS})}, {"user": 6, "roles": frozenset({MANAGERS})}


@pytest.fixture(autouse=True)
async def roles(host):
    await do(host, ChangeSettings({"host_role": f"<@&{HOSTS}>"}))
    await do(host, SetManagerRole(MANAGERS))


def craps(prize=None):
    return CreateTournament("craps", "5", prize=prize)


async def test_a_host_creates_starts_and_cancels_with_a_prize_up_to_the_limit(host):
    assert await refusal(host, craps("1001"), **HANA) == "prize_too_large"
    await do(host, craps("1000"), **HANA)
    for user in (1, 2):
        await do(host, JoinTournament(), user)
    await do(host, StartTournament(), **HANA)
    assert (await do(host, CancelTournament(), **HANA)).tournament.stage == "cancelled"


async def test_a_manager_is_held_to_no_hosts_limit(host):
    await do(host, craps("1m"), **MANAGER)
    assert (await do(host, JoinTournament(), **MANAGER)).tournament.prize == 1_000_000


@pytest.mark.parametrize(
    "command",
    [ChangeWallet(AdminKind.GIVE, Member(1, ""), "5"), CloseTables(), ChangeSettings({"host_prize": "1m"})],
)
async def test_a_host_is_no_admin(host, command):
    assert await refusal(host, command, **HANA) == "not_an_admin"


async def test_a_member_or_a_banned_host_creates_nothing(host):
    await do(host, SetBan(Member(5, "hana"), True), **MANAGER)
    assert await refusal(host, craps(), 1) == "not_a_host"
    assert await refusal(host, craps(), **HANA) == "manager_banned"


async def test_a_host_cannot_enter_for_their_own_prize_by_dropping_the_role_or_erasing_their_data(host):
    await do(host, craps("1"), **HANA)
    assert await refusal(host, JoinTournament(), **HANA) == "host_added_prize"
    assert await refusal(host, JoinTournament(), 5) == "host_added_prize"
    await do(host, EraseMyData(10_000), 5)
    assert await refusal(host, JoinTournament(), **HANA) == "no_tournament"


async def test_a_host_may_play_with_no_prize_but_not_cancel_once_it_runs(host):
    await do(host, craps(), **HANA)
    await do(host, JoinTournament(), **HANA)
    await do(host, JoinTournament(), 1)
    await do(host, StartTournament(), **HANA)
    assert await refusal(host, CancelTournament(), **HANA) == "manager_is_entrant"


async def test_only_manage_server_chooses_the_role_and_it_is_never_everyone(host):
    assert await refusal(host, ChangeSettings({"host_role": "none"}), **MANAGER) == "role_needs_owner"
    assert await refusal(host, ChangeSettings({"host_role": "<@&1>"})) == "role_is_everyone"
    assert await refusal(host, ChangeSettings({"host_role": f"<@&{2**63}>"})) == "not_a_role"


async def test_the_host_role_is_never_sold_and_the_admin_is_told_of_earlier_buyers(host):
    assert await refusal(host, ListRole(HOSTS, "1")) == "role_is_host"
    await do(host, ListRole(72, "1"))
    assert (await do(host, ChangeSettings({"host_role": "<@&72>"}))).host_was_sold
    assert await refusal(host, BuyRole(72), 1) == "role_is_host"


async def test_a_deleted_role_leaves_the_settings(host):
    await host.casino.housekeeping.forget_deleted(1, {HOSTS})
    assert (await host.casino.settings_of(1)).host_role is None


@pytest.mark.parametrize(("starts_in", "entrants"), [("20d", (1, 2)), (None, (1, HANA["user"]))])
async def test_a_host_cannot_shut_others_out_of_an_admins_large_prize(host, starts_in, entrants):
    await do(host, CreateTournament("craps", "5", prize="1001", starts_in=starts_in))
    for user in entrants:
        await do(host, JoinTournament(), user)
    assert await refusal(host, StartTournament(), **HANA) == "prize_needs_admin"
    await do(host, StartTournament(), **MANAGER)
