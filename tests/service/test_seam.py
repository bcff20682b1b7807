"""What every front end can rely on."""

import asyncio
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.core.actions import Join, PlaceBets
from bot.core.refusal import Refusal
from bot.features.admin.commands import (
    ChangeSettings,
    ChangeWallet,
    CloseTables,
    ResetEveryone,
    SetBan,
    SetLogChannel,
    SetManagerRole,
)
from bot.features.economy.commands import Give, ShowHistory
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.rows import Sheet
from bot.features.privacy.commands import ExcludeMe
from bot.games.craps.rules.table import CallWorking, Roll
from bot.games.craps.rules.table import Join as JoinCraps
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Spin
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.commands import ChooseChip, Play, ShowOdds, ShowReceipts
from bot.service.events import TableChanged, WalletChanged
from bot.service.requests import Accepted, AdminCommand, Member
from bot.service.results import SecureResults
from bot.store.records import AdminKind, TableKey
from tests.conftest import Host
from tests.service.seam_only import kinds_of
from tests.support.stores import on_sqlite

TABLE, ANN = TableKey(1, 1, "roulette"), Member(1, "ann")
RED = Play("roulette", PlaceBets("10", "red"))


def test_both_games_play_and_every_admin_command_is_refused_with_no_discord(tmp_path):
    command = [sys.executable, "-m", "tests.service.seam_only", tmp_path / "casino.db"]
    roulette, craps, *admin, loaded_discord = subprocess.check_output(command, text=True).splitlines()
    assert (roulette, craps) == ("roulette 1350", "craps 1360")
    assert set(admin) == {f"{kind.__name__} not_an_admin" for kind in kinds_of(AdminCommand)}
    assert len(admin) > 15
    assert loaded_discord == "False"


async def test_a_manager_runs_the_casino_but_cannot_appoint_another_or_move_the_log(host):
    await host.submit(SetManagerRole(5), user=9)
    assert isinstance(await host.submit(ResetEveryone(), roles={5}), Accepted)
    assert (await host.submit(SetManagerRole(6), roles={5})).code == "manager_needs_owner"
    assert (await host.submit(SetLogChannel(None), roles={5})).code == "log_needs_owner"


@on_sqlite
@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Play("poker", Join()), "unknown_game"),
        (Play("roulette", Join(rules="martian")), "out_of_range"),
        (Play("roulette", Roll()), "unknown_move"),
        (ShowOdds("craps", "pass", "martian"), "out_of_range"),
        (Play("craps", CallWorking("place 6", "bogus")), "out_of_range"),
        (Play("craps", JoinCraps(shoot="maybe")), "out_of_range"),
        (Play("roulette", PlaceBets(10, "red")), "out_of_range"),
        (PlaceBets("10", "red"), "out_of_range"),
        (Give(Member(2, "bob"), 5), "out_of_range"),
        (ChangeWallet("set", ANN, "1"), "out_of_range"),
        (ShowHistory(2**63), "out_of_range"),
        (ShowReceipts(-1, 5), "out_of_range"),
        (ExcludeMe(2**62), "out_of_range"),
        (Give(Member(2**63, "bob"), "1"), "out_of_range"),
        (Give(Member(2, "a bot", is_bot=True), "1"), "bots_have_no_wallets"),
        (ChooseChip("craps", str(2**70)), "setting_not_an_amount"),
        (ChangeSettings({"manager_role": "5"}), "unknown_setting"),
        (ChangeSettings({"mode": "sideways"}), "not_a_choice_of_setting"),
        (ChangeSettings({"min_bet": True}), "setting_not_an_amount"),
        (ChangeWallet(AdminKind.SEASON, ANN, "1"), "out_of_range"),
        (ImportBalances(Sheet("", [(1, "", -5)])), "import.needs_remedy"),
    ],
)
async def test_the_casino_checks_what_a_front_end_might_not(host, command, code):
    assert (await host.submit(command, user=9)).code == code


@on_sqlite
@pytest.mark.parametrize("request_id", ["draw:2:1", "a,b", "", "x" * 91])
async def test_an_id_that_could_pass_for_the_casinos_own_or_spoil_a_proof_is_refused(host, request_id):
    assert (
        await host.casino.submit(replace(host.request(command=RED), id=request_id))
    ).code == "out_of_range"


@on_sqlite
@pytest.mark.parametrize("key", [TableKey(1, 1, "poker"), TableKey(2**70, 1, "craps")])
async def test_a_table_that_cannot_exist_is_refused(host, key):
    with pytest.raises(Refusal):
        await host.casino.table(key)


async def test_a_ban_a_repeat_and_a_flood_are_refused(tmp_path):
    host = Host(tmp_path / "casino.db", flood_rate=1, flood_burst=3)
    await host.open()
    request = host.request(command=RED)
    assert isinstance(await host.casino.submit(request), Accepted)
    assert (await host.casino.submit(request)).code == "repeated"
    await host.submit(SetBan(ANN, banned=True), user=9)
    assert [(await host.submit(RED)).code for _ in range(4)] == ["banned", "banned", "too_fast", "flooding"]
    await host.casino.close()


async def test_a_question_is_acted_on_once_however_often_it_is_answered(host):
    first, second = (replace(host.request(9, command=ResetEveryone()), confirms="7") for _ in range(2))
    assert isinstance(await host.casino.submit(first), Accepted)
    assert (await host.casino.submit(second)).code == "repeated"


async def test_a_bet_out_of_turn_seats_the_player_and_names_whose_turn_it_is(host):
    await host.submit(RED)
    outcome = await host.submit(RED, user=2)
    assert outcome.view.players[outcome.facts["player"]].name == "user 1"
    assert len((await host.casino.table(TABLE)).table.active_seats) == 2
    assert await host.chips(2) == (1000, 0)


async def test_a_view_has_its_viewers_own_moves_and_limits(host):
    await host.submit(RED)
    own, other = [await host.casino.table(TABLE, Member(user, "")) for user in (1, 2)]
    assert own.moves == {"bet", "undo", "clear", "spin", "double"}
    assert other.moves == set()
    assert (own.offers[0].name, own.offers[0].limits, own.deadline) == ("red", (1, 1_000_000), 60)


async def test_listeners_hear_of_requests_timers_and_admins_alike(host):
    await host.submit(RED)
    host.results.queue(TABLE, 1)
    await host.clock.advance(60)
    await host.submit(CloseTables(), user=9)
    await host.clock.advance(0)
    tables = [event for event in host.events if isinstance(event, TableChanged)]
    assert [event.action_id.partition(":")[0] for event in tables] == ["1", "timer", "2"]
    assert [event.player.balance for event in host.events if isinstance(event, WalletChanged)] == [990, 1010]
    assert host.events[-1].action.kind == "close"


@on_sqlite
async def test_a_slow_or_failing_listener_delays_nobody(host):
    async def fail(_):
        raise ConnectionError

    casino, heard = (
        await Casino.open(host.database.with_name("other.db"), [ROULETTE], SystemClock(), SecureResults()),
        asyncio.Queue(),
    )
    for listener in (lambda _: asyncio.Event().wait(), fail, heard.put):
        casino.subscribe(listener)
    for command in (RED, Play("roulette", Spin())):
        assert isinstance(await casino.submit(host.request(command=command)), Accepted)
    while not getattr(getattr(await heard.get(), "view", None), "rounds", None):
        pass
    await asyncio.wait_for(casino.stop(), 10)
    await casino.close()


@on_sqlite
async def test_a_listener_that_is_cancelled_once_hears_what_follows(host):
    heard = []

    async def listen(event):
        heard.append(event)
        if len(heard) == 1:
            raise asyncio.CancelledError

    host.casino.subscribe(listen)
    await host.submit(RED)
    with suppress(asyncio.CancelledError):
        await host.clock.advance(0)
    await host.submit(RED)
    await host.clock.advance(0)
    assert heard == host.events


async def test_a_request_that_was_too_fast_can_be_sent_again(tmp_path):
    host = Host(tmp_path / "casino.db", flood_rate=1, flood_burst=1)
    await host.open()
    first, second = host.request(command=RED), host.request(command=RED)
    await host.casino.submit(first)
    assert (await host.casino.submit(second)).code == "too_fast"
    await host.clock.advance(1)
    assert isinstance(await host.casino.submit(second), Accepted)
    await host.casino.close()
