import pytest

from bot.core.actions import PlaceBets
from bot.features.admin.commands import (
    AllowChannel,
    ChangeSettings,
    CloseTables,
    ResetEveryone,
    ResetWallet,
    SetBan,
)
from bot.features.economy.commands import EndSeason
from bot.features.privacy.commands import EraseMyData
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    ShowTournament,
    StartTournament,
)
from bot.features.tournaments.events import Milestone, TournamentChanged
from bot.service.commands import Play
from bot.service.requests import Member
from bot.store.records import TableKey
from tests.support.books import query
from tests.support.requests import do, exported, refusal

HOUR, DAY, HOSTS, HANA = 3_600, 86_400, 70, 5
AS_HOST = {"user": HANA, "roles": frozenset({HOSTS})}
DAILY = CreateTournament("roulette", "1", "100", "500", starts_at="20:00", repeat="daily")


@pytest.fixture(autouse=True)
async def series(host):
    await do(host, ChangeSettings({"host_role": f"<@&{HOSTS}>"}))
    host.organisers.roles[HANA] = {HOSTS}
    await do(host, DAILY, **AS_HOST)


async def enter(host):
    for user in (1, 2):
        await do(host, JoinTournament(), user)


async def play_out(host):
    host.results.queue(TableKey(1, 1, "roulette"), 1)
    await do(host, Play("roulette", PlaceBets("10", "red")), 1)
    await host.clock.advance(30)


def next_night(host):
    return query(host.database, "SELECT starts_at FROM tournaments WHERE ended_at IS NULL")


async def endings(host):
    await host.clock.advance(0)
    changes = (event for event in host.events if isinstance(event, TournamentChanged))
    return [change.milestone for change in changes if change.tournament.ended_at is not None]


async def test_the_next_sign_up_opens_as_a_night_ends_on_the_same_terms(host):
    await enter(host)
    await host.clock.advance(20 * HOUR)
    await play_out(host)
    await host.restart()
    night = (await do(host, ShowTournament())).tournament
    assert await host.chips(1) == (1_600, 0)
    assert (night.starts_at, night.entry, night.prize, night.entrants) == (DAY + 20 * HOUR, 100, 500, ())


async def test_three_nights_in_a_row_with_too_few_entrants_end_the_series(host):
    await host.clock.advance(2 * DAY)
    await enter(host)
    await host.clock.advance(20 * HOUR)
    await play_out(host)
    await host.clock.advance(10 * DAY)
    assert await endings(host) == [*[Milestone.TOO_FEW] * 2, Milestone.FINISHED, *[Milestone.TOO_FEW] * 3]
    assert next_night(host) == []


async def test_a_night_missed_by_over_an_hour_is_skipped_and_its_entries_go_back(host):
    await enter(host)
    await host.restart(down_for=5 * DAY)
    assert await endings(host) == [Milestone.MISSED]
    assert await host.chips(1) == (1_000, 0)
    assert next_night(host) == [(5 * DAY + 20 * HOUR,)]


async def test_a_night_missed_by_an_hour_starts_late(host):
    await enter(host)
    await host.restart(down_for=21 * HOUR)
    await host.clock.advance(0)
    assert (await do(host, ShowTournament())).tournament.stage == "running"


async def test_a_new_time_zone_holds_from_the_next_night(host):
    await do(host, ChangeSettings({"time_zone": "Asia/Tokyo"}))
    await host.clock.advance(20 * HOUR)
    assert next_night(host) == [(DAY + 11 * HOUR,)]


@pytest.mark.parametrize("is_running", [False, True])
@pytest.mark.parametrize("command", [CancelTournament(), CloseTables(), ResetEveryone(), EndSeason()])
async def test_calling_a_night_off_ends_the_series(host, command, is_running):
    await enter(host)
    await host.clock.advance(20 * HOUR if is_running else 0)
    await do(host, command)
    assert await host.chips(1) == (1_000, 0)
    assert next_night(host) == []


async def test_a_reset_of_the_organisers_wallet_leaves_the_series(host):
    await do(host, ResetWallet(Member(HANA, "hana")))
    assert next_night(host) == [(20 * HOUR,)]


@pytest.mark.parametrize(
    ("command", "user"), [(SetBan(Member(HANA, "hana"), True), 9), (EraseMyData(0), HANA)]
)
class TestWhenTheOrganiserIsBannedOrErased:
    async def test_the_sign_up_is_cancelled(self, host, command, user):
        await enter(host)
        await do(host, command, user)
        assert await endings(host) == [Milestone.NO_ORGANISER]
        assert await host.chips(1) == (1_000, 0)
        assert query(host.database, "SELECT organiser FROM tournaments") == [(0,)]

    async def test_a_running_night_is_the_last(self, host, command, user):
        await enter(host)
        await host.clock.advance(20 * HOUR)
        await do(host, command, user)
        await play_out(host)
        assert await endings(host) == [Milestone.FINISHED]
        assert next_night(host) == []


@pytest.mark.parametrize("roles", [set(), None])
@pytest.mark.parametrize("by_hand", [False, True])
async def test_no_night_starts_once_the_organiser_has_lost_the_role_or_left(host, roles, by_hand):
    await enter(host)
    host.organisers.roles[HANA] = roles
    await (do(host, StartTournament()) if by_hand else host.clock.advance(20 * HOUR))
    assert await endings(host) == [Milestone.NO_ORGANISER]
    assert next_night(host) == []


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        (ChangeSettings({"host_prize": "499"}), Milestone.NO_ORGANISER),
        (ChangeSettings({"host_role": "none"}), Milestone.NO_ORGANISER),
        (ChangeSettings({"roulette": "off"}), Milestone.GAME_OFF),
        (AllowChannel(2), Milestone.WRONG_CHANNEL),
    ],
)
async def test_a_night_that_could_no_longer_be_created_does_not_start(host, command, ending):
    await enter(host)
    await do(host, command)
    await host.clock.advance(20 * HOUR)
    assert await endings(host) == [ending]
    assert await host.chips(1) == (1_000, 0)
    assert next_night(host) == []


async def test_a_night_whose_game_is_turned_off_meanwhile_plays_to_its_end_as_the_last(host):
    await enter(host)
    await host.clock.advance(20 * HOUR)
    await do(host, ChangeSettings({"roulette": "off"}))
    await play_out(host)
    assert await endings(host) == [Milestone.FINISHED]
    assert next_night(host) == []


@pytest.mark.parametrize("is_running", [False, True])
async def test_a_deleted_channel_ends_the_series(host, is_running):
    await enter(host)
    await host.clock.advance(20 * HOUR if is_running else 0)
    await host.casino.abandon(1, 1)
    assert await endings(host) == [Milestone.CHANNEL_GONE]
    assert next_night(host) == []


async def test_a_night_waits_for_discord_to_confirm_its_organiser(host):
    await enter(host)
    host.organisers.is_silent = True
    await host.clock.advance(20 * HOUR + 60)
    assert (await do(host, ShowTournament())).tournament.stage == "sign-up"
    host.organisers.is_silent = False
    await host.clock.advance(15)
    assert (await do(host, ShowTournament())).tournament.stage == "running"


async def test_a_night_is_skipped_if_discord_is_silent_for_an_hour(host):
    await enter(host)
    host.organisers.is_silent = True
    await host.clock.advance(DAY)
    assert await endings(host) == [Milestone.MISSED]
    assert next_night(host) == [(DAY + 20 * HOUR,)]


async def test_a_host_cannot_play_a_series_nights_one_after_another(host):
    await enter(host)
    await do(host, StartTournament(), **AS_HOST)
    await play_out(host)
    await enter(host)
    assert await refusal(host, StartTournament(), **AS_HOST) == "night_too_early"
    assert await refusal(host, JoinTournament(), **AS_HOST) == "host_added_prize"


async def test_an_export_names_the_series_that_one_organises(host):
    assert (await exported(host, HANA))["tournaments_organised"] == [
        {"game": "roulette", "channel": "1", "starts_at": 20 * HOUR}
    ]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"repeat": "daily"}, "repeat_needs_time"),
        ({"repeat": "hourly", "starts_at": "8pm"}, "not_a_choice_of_setting"),
        ({"starts_in": "1h", "starts_at": "8pm"}, "two_start_times"),
    ],
)
async def test_terms_that_give_no_one_schedule_are_refused(host, terms, code):
    assert await refusal(host, CreateTournament("craps", "1", **terms), channel=2) == code
