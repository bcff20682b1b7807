from dataclasses import replace

import pytest

from bot.core.actions import PlaceBets
from bot.core.machine import Pull
from bot.features.admin.commands import ChangeSettings, CloseTables, SetLimits
from bot.features.tournaments.commands import CreateTournament
from bot.service.admin_log import facts_of
from bot.service.commands import Play, Say, ShowTable
from bot.service.requests import Accepted, Channel, Refused
from bot.service.settings.values import MOST_CHANNELS
from tests.support.stores import on_sqlite

ADMIN = 9
THREAD = Channel(guild_id=1, id=50, parent_id=1)


async def in_thread(host, command, user=1):
    return await host.casino.submit(replace(host.request(user=user, command=command), channel=THREAD))


def limits_of(outcome):
    return outcome.value.table.rules.min_bet, outcome.value.table.rules.max_bet


async def limits(host, channel=1):
    return limits_of(await host.submit(ShowTable("roulette"), channel=channel))


async def test_limits_hold_in_their_own_channel_only_and_outlast_a_restart(host):
    await host.submit(SetLimits("100", "5k"), user=ADMIN)
    await host.restart()
    assert await limits(host) == (100, 5_000)
    assert await limits(host, channel=2) == (1, 1_000_000)


@on_sqlite
@pytest.mark.parametrize(
    "command",
    [
        Play("roulette", PlaceBets("50", "red")),
        Play("craps", PlaceBets("50", "pass")),
        Play("blackjack", PlaceBets("50", "")),
        Play("slots", Pull("50")),
        Say("50 on red"),
    ],
)
async def test_every_game_obeys_them_in_the_channel_and_its_threads(host, command):
    await host.submit(SetLimits("100"), user=ADMIN)
    assert isinstance(await host.submit(command), Refused)
    assert isinstance(await in_thread(host, command), Refused)
    assert isinstance(await host.submit(command, channel=2), Accepted)


@on_sqlite
async def test_a_thread_can_change_the_limits_that_it_inherits(host):
    await host.submit(SetLimits("100"), user=ADMIN)
    await in_thread(host, SetLimits(max_bet="200"), user=ADMIN)
    assert limits_of(await in_thread(host, ShowTable("craps"))) == (100, 200)
    assert await limits(host) == (100, 1_000_000)
    await in_thread(host, SetLimits("default", "default"), user=ADMIN)
    assert limits_of(await in_thread(host, ShowTable("craps"))) == (100, 1_000_000)


@on_sqlite
async def test_default_clears_one_limit_and_leaves_the_other(host):
    await host.submit(SetLimits("100", "500"), user=ADMIN)
    await host.submit(SetLimits(min_bet="default"), user=ADMIN)
    assert await limits(host) == (1, 500)
    cleared = await host.submit(SetLimits(max_bet="default"), user=ADMIN)
    assert cleared.value.after.channel_limits == {}


@on_sqlite
@pytest.mark.parametrize(
    "asked", [SetLimits("500", "100"), SetLimits("2m"), SetLimits("0"), SetLimits("half")]
)
async def test_limits_that_no_bet_could_meet_are_refused(host, asked):
    assert isinstance(await host.submit(asked, user=ADMIN), Refused)
    assert await limits(host) == (1, 1_000_000)


@on_sqlite
async def test_a_channels_limit_wins_when_the_servers_later_crosses_it(host):
    await host.submit(SetLimits(min_bet="5k"), user=ADMIN)
    await host.submit(SetLimits(max_bet="5"), user=ADMIN, channel=2)
    await host.submit(ChangeSettings({"min_bet": "10", "max_bet": "100"}), user=ADMIN)
    assert await limits(host) == (5_000, 5_000)
    assert await limits(host, channel=2) == (5, 5)


@on_sqlite
async def test_an_open_table_keeps_its_limits_and_is_named(host):
    for channel in (1, 2):
        await host.submit(Play("roulette", PlaceBets("10", "red")), channel=channel)
    change = (await host.submit(SetLimits("100"), user=ADMIN)).value
    assert [key.channel_id for key in change.behind] == [1]
    assert facts_of(change.acted.action) == {"code": "limits_set", "least": 100, "most": 10**6, "channel": 1}
    assert await limits(host) == (1, 1_000_000)
    await host.submit(CloseTables(), user=ADMIN)
    assert await limits(host) == (100, 1_000_000)


@on_sqlite
async def test_a_tournament_takes_its_channels_limits(host):
    await host.submit(SetLimits("2k", "8k"), user=ADMIN)
    too_small = await host.submit(CreateTournament(game="craps", rounds="5"), user=ADMIN)
    assert too_small.code == "stack_below_minimum"
    made = await in_thread(host, CreateTournament(game="craps", rounds="5", stack="10k"), user=ADMIN)
    assert (made.value.tournament.min_bet, made.value.tournament.max_bet) == (2_000, 8_000)


@on_sqlite
async def test_a_deleted_channel_makes_room_for_anothers_limits(host):
    for channel in range(1, MOST_CHANNELS + 1):
        await host.submit(SetLimits("5"), user=ADMIN, channel=channel)
    assert (await host.submit(SetLimits("5"), user=ADMIN, channel=99)).code == "too_many_limits"
    await host.casino.abandon(1, 1)
    assert isinstance(await host.submit(SetLimits("5"), user=ADMIN, channel=99), Accepted)
