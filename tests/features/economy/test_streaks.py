from bot.core.parsing.durations import DAY, HOUR
from bot.features.admin.commands import ChangeSettings, ChangeWallet, SetBonus
from bot.features.economy.commands import ClaimDaily
from bot.features.privacy.commands import EraseMyData
from bot.service.requests import Member
from bot.store.records import AdminKind
from tests.support.requests import exported
from tests.support.stores import on_sqlite

ADMIN = 9


async def turn_on(host):
    await host.submit(ChangeSettings({"streak_bonus": "50", "streak_days": "3"}), user=ADMIN)


async def daily(host, after=0, **who):
    await host.clock.advance(after)
    return (await host.submit(ClaimDaily(), **who)).value.given.chips


@on_sqlite
async def test_streaks_are_off_until_an_admin_turns_them_on(host):
    assert [await daily(host, DAY) for _ in range(3)] == [250, 250, 250]


async def test_a_streak_grows_to_its_last_day_and_outlasts_a_restart(host):
    await turn_on(host)
    assert [await daily(host, DAY) for _ in range(2)] == [250, 300]
    await host.restart()
    assert [await daily(host, DAY) for _ in range(2)] == [350, 350]


@on_sqlite
async def test_a_streak_counts_calendar_days_and_a_missed_one_starts_it_again(host):
    await turn_on(host)
    await daily(host, DAY - host.clock.now() % DAY)
    assert await daily(host, 2 * DAY - 1) == 300
    assert await daily(host, DAY + 1) == 250


@on_sqlite
async def test_a_rescue_neither_gets_the_bonus_nor_adds_a_day(host):
    await turn_on(host)
    await daily(host, DAY - host.clock.now() % DAY)
    await host.submit(ChangeWallet(AdminKind.SET, Member(1, "user 1"), "0"), user=ADMIN)
    assert await daily(host, HOUR) == 50
    assert await daily(host, DAY) == 300


@on_sqlite
async def test_a_roles_bonus_comes_on_top(host):
    await turn_on(host)
    await host.submit(SetBonus(7, "1"), user=ADMIN)
    assert [await daily(host, DAY, roles=frozenset({7})) for _ in range(2)] == [251, 301]


async def test_a_streak_is_exported_and_erased(host):
    await turn_on(host)
    await daily(host)
    await daily(host, DAY)
    assert (await exported(host))["streak"] == 2
    await host.submit(EraseMyData(10_000))
    await host.restart()
    assert await daily(host, DAY) == 250
