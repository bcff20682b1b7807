from fractions import Fraction

import pytest

from bot.core.actions import PlaceBets
from bot.core.parsing.durations import DAY
from bot.features.admin.commands import ChangeWallet, SetPayout, TakeGiftsBack, UndoAction
from bot.features.economy.commands import ClaimDaily, Give
from bot.features.overview import queries
from bot.features.overview.commands import Bracket, GenerousPayout, ShowOverview
from bot.features.overview.spread import spread_of
from bot.features.privacy.commands import EraseMyData
from bot.games.roulette.rules.table import Spin
from bot.installed import feature_pots
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.maintenance.audit import audit
from bot.store.ranks import band_of
from bot.store.records import AdminKind, TableKey
from tests.support.books import query

EVE = Member(5, "eve")


@pytest.fixture
async def host(host):
    await host.clock.advance(100 * DAY)
    yield host
    assert [
        fault for server in await audit(host.database, pots=feature_pots()) for fault in server.faults
    ] == []


async def overview(host, days=7):
    return await host.ask(ShowOverview(days), user=9)


async def spin(host, stake, pocket, user=1):
    await host.ask(Play("roulette", PlaceBets(str(stake), "red")), user, channel=user)
    host.results.queue(TableKey(1, user, "roulette"), pocket)
    await host.ask(Play("roulette", Spin()), user, channel=user)


async def grant(host, member, chips, kind=AdminKind.GIVE):
    await host.ask(ChangeWallet(kind, member, str(chips)), user=9)


async def test_the_causes_add_up_to_the_chips_in_wallets_and_at_stake(host):
    await host.ask(ClaimDaily(), user=2)
    await host.clock.advance(7 * DAY)
    await spin(host, 370, pocket=2)
    await host.ask(ClaimDaily())
    await grant(host, EVE, 40)
    await host.ask(Give(EVE, "5"))
    await host.ask(EraseMyData(chips=1_250), user=2)
    await host.ask(Play("roulette", PlaceBets("10", "red")))
    found = await overview(host)
    assert found.causes == {
        "wallets": 2_000,
        "dailies": 250,
        "admins": 40,
        "roulette": -370,
        "erasures": -1_250,
    }
    assert (found.opening, found.circulation) == (1_250, 1_920)
    assert query(host.database, "SELECT SUM(balance + staked) FROM wallets") == [(1_920,)]


async def test_a_game_has_its_stakes_and_what_the_house_kept_beside_the_prediction(host):
    await spin(host, 300, pocket=2)
    await host.clock.advance(DAY)
    await spin(host, 70, pocket=1)
    found = await overview(host)
    assert found.games == {"roulette": (370, 230, pytest.approx(10), 0)}
    assert [day.games["roulette"].kept for day in found.days[-2:]] == [300, -70]


async def test_a_player_is_counted_once_in_a_period_and_a_receiver_is_not_active(host):
    for users in ((1, 2, 3), (1,), (), (1, 2)):
        await host.clock.advance(DAY)
        for user in users:
            await host.ask(ClaimDaily(), user)
            await host.ask(Give(EVE, "1"), user)
    assert [(day.active, day.new) for day in (await overview(host, 4)).days] == [
        (3, 4),
        (1, 0),
        (0, 0),
        (2, 0),
    ]
    assert [(await overview(host, days)).active for days in (1, 3, 4)] == [2, 2, 3]


async def test_a_total_beyond_64_bits_stays_exact(host):
    await host.ask(ClaimDaily())
    sql = "UPDATE daily_totals SET billions = billions + ? WHERE name = 'dailies'"
    query(host.database, sql, 10**11)
    await host.ask(ClaimDaily(), user=2)
    assert (await overview(host)).causes["dailies"] == 10**20 + 500
    query(host.database, sql, -(10**11))


async def test_only_the_givers_who_hardly_play_count_as_feeding_a_member(host):
    await spin(host, 500, pocket=1, user=3)
    for user in (1, 3):
        await host.ask(Give(EVE, "1000"), user)
    assert (await overview(host)).findings == []
    await host.ask(Give(EVE, "600"), user=2)
    [fed] = (await overview(host)).findings
    assert (fed.receiver.name, fed.chips, [one.who.user_id for one in fed.givers]) == ("eve", 1_600, [1, 2])
    await host.clock.advance(7 * DAY)
    assert (await overview(host)).findings == []


async def test_who_feeds_whom_leaves_out_gifts_taken_back_and_the_names_of_the_erased(host):
    await grant(host, Member(1, "user 1"), 5_000)
    await host.ask(Give(EVE, "all"))
    undo = await host.ask(UndoAction(), user=9)
    await host.ask(TakeGiftsBack(undo.action.number), user=9)
    await host.ask(Give(EVE, "all"), user=2)
    await host.ask(EraseMyData(chips=0), user=2)
    [fed] = await queries.who_feeds_whom(host.services.reader.driver, 1, range(94, 101))
    [giver] = fed.givers
    assert (giver.chips, giver.who.user_id, giver.who.name) == (
        1_000,
        0,
        f"former player {giver.who.account}",
    )


async def test_grants_that_come_to_ten_usual_wallets_are_found_until_one_is_undone(host):
    for user in (1, 2, 3):
        await host.ask(Give(Member(4, "dee"), "1"), user)
    await grant(host, EVE, 6_000)
    await grant(host, EVE, 12_000, AdminKind.SET)
    [large] = (await overview(host)).findings
    assert (large.receiver.name, large.chips, large.actions) == ("eve", 11_000, [1, 2])
    await host.ask(UndoAction(), user=9)
    assert (await overview(host)).findings == []


async def test_a_payout_is_found_only_if_it_favours_the_player(host):
    await host.ask(SetPayout("roulette", "straight", "36"), user=9)
    assert (await overview(host)).findings == []
    await host.ask(SetPayout("roulette", "straight", "40"), user=9)
    assert (await overview(host)).findings == [GenerousPayout("roulette", "straight", 40, Fraction(-4, 37))]


@pytest.mark.parametrize("days", [0, 366])
async def test_a_period_is_from_a_day_to_a_year(host, days):
    assert (await host.submit(ShowOverview(days), user=9)).code == "overview_days"


@pytest.mark.parametrize(
    ("table", "column"), [("daily_totals", "rest"), ("daily_gifts", "rest"), ("daily_players", "players")]
)
async def test_the_audit_names_a_day_whose_totals_are_wrong(host, table, column):
    await host.ask(Give(EVE, "5"))
    query(host.database, f"UPDATE {table} SET {column} = {column} + 1")
    [server] = await audit(host.database)
    assert server.faults == ["The totals for 1970-04-11 do not match the ledger."]
    query(host.database, f"UPDATE {table} SET {column} = {column} - 1")


def test_the_spread_has_a_bracket_for_each_doubling():
    spread = spread_of([(band_of(300), 4), (band_of(400), 5), (band_of(1_600), 1)])
    assert spread.brackets == [Bracket(256, 511, 9), Bracket(512, 1_023, 0), Bracket(1_024, 2_047, 1)]
    assert (spread.median, spread.top_tenth) == (400, pytest.approx(1 / 3))


@pytest.mark.parametrize(("kind", "chips"), [(AdminKind.TAKE, 45_000), (AdminKind.SET, 2_000)])
async def test_a_grant_that_was_taken_away_again_is_not_found(host, kind, chips):
    for user in (1, 2, 3):
        await host.ask(Give(Member(4, "dee"), "1"), user)
    await grant(host, EVE, 50_000)
    assert (await overview(host)).findings != []
    await grant(host, EVE, chips, kind)
    assert (await overview(host)).findings == []
