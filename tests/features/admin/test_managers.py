from functools import partial

import pytest

from bot.core.actions import PlaceBets
from bot.features.admin.commands import (
    ChangeSettings,
    ChangeWallet,
    CloseTables,
    ResetEveryone,
    ResetWallet,
    SetBan,
    SetManagerRole,
    UndoAction,
)
from bot.features.economy.commands import EndSeason, ShowHistory
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.rows import Sheet
from bot.features.privacy.commands import EraseMyData
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    StartTournament,
)
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.table import Roll
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.records import AdminKind, TableKey
from tests.support.books import query
from tests.support.requests import do, refusal

STAFF, DAY = 50, 86_400
MO, ANN, OWNER = Member(5, "user 5"), Member(1, "user 1"), Member(9, "user 9")
mo_does = partial(do, user=5, roles=frozenset({STAFF}))
mo_is_refused = partial(refusal, user=5, roles=frozenset({STAFF}))


@pytest.fixture(autouse=True)
async def manager_role(host):
    await do(host, SetManagerRole(STAFF))


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (ChangeWallet(AdminKind.GIVE, MO, "5"), "manager_names_self"),
        (ChangeWallet(AdminKind.SET, MO, "5"), "manager_names_self"),
        (ChangeWallet(AdminKind.TAKE, MO, "5"), "manager_names_self"),
        (ResetWallet(MO), "manager_names_self"),
        (SetBan(MO, banned=True), "manager_names_self"),
        (ImportBalances(Sheet("", [(1, "", 5), (5, "", 9_999)])), "import_names_manager"),
        (SetBan(OWNER, banned=True, manages_server=True), "ban_needs_owner"),
        (SetBan(ANN, banned=True, roles=frozenset({STAFF})), "ban_needs_owner"),
    ],
)
async def test_a_manager_has_no_say_over_themselves_and_bans_no_admin(host, command, code):
    assert await mo_is_refused(host, command) == code
    assert [await host.chips(user) for user in (1, 5)] == [(1_000, 0)] * 2
    await do(host, command)


async def test_a_manager_may_change_other_wallets_and_the_owner_their_own(host):
    await mo_does(host, ChangeWallet(AdminKind.GIVE, ANN, "5"))
    await do(host, ChangeWallet(AdminKind.GIVE, OWNER, "7"))
    assert [await host.chips(user) for user in (1, 9)] == [(1_005, 0), (1_007, 0)]


@pytest.mark.parametrize("command", [SetBan(MO, banned=False), ChangeSettings({}), ShowHistory(member=ANN)])
async def test_a_banned_manager_may_do_nothing(host, command):
    await do(host, SetBan(MO, banned=True))
    assert await mo_is_refused(host, command) == "manager_banned"


@pytest.mark.parametrize("action", [ChangeWallet(AdminKind.TAKE, MO, "5"), ResetEveryone()])
async def test_a_manager_makes_no_undo_that_would_pay_them(host, action):
    await do(host, ChangeWallet(AdminKind.GIVE, MO, "500"))
    await do(host, action)
    before = await host.chips(5)
    assert await mo_is_refused(host, UndoAction()) == "undo_pays_manager"
    assert await host.chips(5) == before


@pytest.mark.parametrize("command", [CloseTables(), ResetEveryone(), EndSeason(), UndoAction()])
async def test_a_manager_cannot_return_their_own_bet_once_it_is_locked(host, command):
    await do(host, ChangeWallet(AdminKind.GIVE, MO, "500"))
    host.results.queue(TableKey(1, 1, "craps"), Throw(2, 2))
    await mo_does(host, Play("craps", PlaceBets("all", "pass")))
    await mo_does(host, Play("craps", Roll()))
    assert await mo_is_refused(host, command) == "returns_managers_bet"
    assert await host.chips(5) == (0, 1_500)


async def test_a_manager_may_close_a_table_at_which_their_bet_could_be_taken_down(host):
    await mo_does(host, Play("craps", PlaceBets("10", "pass")))
    await mo_does(host, CloseTables())
    assert await host.chips(5) == (1_000, 0)


@pytest.mark.parametrize(
    ("command", "entry"),
    [
        (CancelTournament(), 0),
        (CloseTables(), 100),
        (SetBan(ANN, banned=True), 0),
        (ResetWallet(ANN), 100),
        (ResetEveryone(), 100),
    ],
)
async def test_a_manager_cannot_cancel_a_tournament_that_they_play_in_or_remove_a_rival(host, command, entry):
    await do(host, CreateTournament("roulette", "3", str(entry)))
    for user in (1, 2, 5):
        await do(host, JoinTournament(), user)
    await mo_does(host, StartTournament())
    assert await mo_is_refused(host, command) == "manager_is_entrant"
    assert [await host.chips(user) for user in (1, 5)] == [(1_000 - entry, entry)] * 2
    await do(host, command, user=6, roles=frozenset({STAFF}))


async def test_an_erased_admins_name_stays_on_each_action_for_45_days(host):
    def admins():
        return query(
            host.database,
            "SELECT admin_id, admin_name FROM admin_actions WHERE kind = 'give' ORDER BY number",
        )

    for _ in range(2):
        await mo_does(host, ChangeWallet(AdminKind.GIVE, ANN, "5"))
        await host.restart(down_for=20 * DAY)
    await mo_does(host, EraseMyData(10**6))
    assert admins() == [(5, "user 5")] * 2
    await host.restart(down_for=5 * DAY)
    await host.clock.advance(DAY)
    (first_id, first_name), second = admins()
    assert (first_id, first_name.rstrip("0123456789")) == (0, "former player ")
    assert second == (5, "user 5")
    await host.restart(down_for=20 * DAY)
    await host.clock.advance(DAY)
    assert admins() == [(0, first_name)] * 2
