import asyncio
import re
from fractions import Fraction
from pathlib import Path

import pytest

from bot.core.actions import Join
from bot.core.machine import Pull
from bot.features.admin.commands import AllowChannel, SetBan, SetPayout
from bot.features.admin.restoring import Restorer
from bot.features.economy.commands import ShowStats
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.rows import Sheet
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.games.slots.rules.game import SLOTS
from bot.installed import feature_makers
from bot.service.commands import Play, ShowMachine, Verify
from bot.service.requests import Accepted, Member
from bot.service.tables.fairness import hash_of
from bot.store.database import Database
from bot.store.engines.driver import StoreError
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit
from bot.store.records import TableKey
from tests.service.test_fairness import RECIPE
from tests.support.books import query
from tests.support.requests import exported
from tests.support.seeds import stored_seeds
from tests.support.stores import on_sqlite

SHOW = ShowMachine("slots")
DOCUMENTED_STOPS = {
    int(stop): symbol
    for symbol, stops in re.findall(
        r"(?m)^\| (\w+) \| ([\d, ]+) \|$",
        (Path(__file__).parents[3] / "docs" / "players" / "slots.md").read_text("utf-8"),
    )
    for stop in stops.split(",")
}


def pull(amount="10", step=None):
    return Play("slots", Pull(amount), step)


def queue(host, line):
    host.results.queue(TableKey(1, 1, "slots"), *SLOTS.read_next(f"reels {line}"))


async def test_a_spin_opens_no_table_and_leaves_nothing_at_stake(host):
    queue(host, "bell bell bell")
    await host.submit(pull())
    assert await host.chips() == (1300, 0)
    assert (await host.submit(Play("slots", Join()))).code == "unknown_move"
    assert query(host.database, "SELECT id FROM open_tables") == []
    assert [server.faults for server in await audit(host.database)] == [[]]


async def test_spins_in_one_batch_each_get_their_own_queued_line(host):
    queue(host, "bell bell bell")
    queue(host, "bar plum lemon")
    spins = await asyncio.gather(
        *(host.casino.submit(host.request(user, command=pull())) for user in (1, 2, 3))
    )
    assert [spin.value.rounds[0].result for spin in spins[:2]] == ["bell bell bell", "bar plum lemon"]
    [unqueued] = spins[2].value.rounds
    proof = (await host.submit(Verify(str(unqueued.number)))).value
    assert " ".join(draw.label for draw in proof.draws) == unqueued.result


async def test_the_documented_recipe_gives_the_hash_shown_before_and_every_reel(host, capsys):
    view = (await host.submit(SHOW)).value
    for _ in range(15):
        shown, request = view.seed_hash, host.request(command=pull("1"))
        view = (await host.casino.submit(request)).value
        [played] = view.rounds
        recipe = RECIPE.replace("SEED", played.seed).replace("outcomes = 37", "outcomes = 20")
        for reel in range(3):
            exec(recipe.replace('"ID,ID", 0', f'"{request.id}", {reel}'), {})
        printed = capsys.readouterr().out
        assert re.findall(r"hash: (\w+)", printed) == [shown] * 3
        assert [
            DOCUMENTED_STOPS[int(n)] for n in re.findall(r"result: (\d+)", printed)
        ] == played.result.split()
        assert [draw.label for draw in (await host.submit(Verify())).value.draws] == played.result.split()


async def test_a_first_spin_whose_hash_was_never_shown_is_unproven(host):
    first, second = [(await host.submit(pull())).value.rounds[0] for _ in range(2)]
    assert (first.inputs, second.inputs) == ("", "2")


async def test_a_seed_is_its_players_own_in_any_channel_and_outlives_a_restart(host):
    own, other = [(await host.submit(SHOW, user=user)).value.seed_hash for user in (1, 2)]
    await host.submit(pull(), user=2)
    await host.restart()
    assert own != other
    assert (await host.submit(SHOW)).value.seed_hash == own
    assert hash_of((await host.submit(pull(), channel=2)).value.rounds[0].seed) == own


async def test_spins_in_one_batch_each_have_a_seed_of_their_own(host):
    await host.submit(SHOW)
    outcomes = await asyncio.gather(*(host.submit(pull()) for _ in range(5)))
    assert len({outcome.value.rounds[0].seed for outcome in outcomes}) == 5


async def test_a_step_spins_once(host):
    step = (await host.submit(pull())).value.step
    first, second = await asyncio.gather(host.submit(pull(step=step)), host.submit(pull(step=step)))
    assert isinstance(first, Accepted)
    assert second.code == "machine_moved_on"


async def test_a_refused_or_unstored_spin_keeps_the_seed_and_the_step(host, monkeypatch):
    async def fail(*_):
        raise StoreError("full")

    shown = (await host.submit(SHOW)).value
    assert (await host.submit(pull("1001", shown.step))).code == "too_few_chips"
    with monkeypatch.context() as patch:
        patch.setattr(Database, "save", fail)
        assert (await host.submit(pull(step=shown.step))).code == "store_unavailable"
    assert await host.chips() == (1000, 0)
    assert hash_of((await host.submit(pull(step=shown.step))).value.rounds[0].seed) == shown.seed_hash


@pytest.mark.parametrize(
    ("bar", "by", "code"),
    [
        (SetBan(Member(1, "user 1"), True), 9, "banned"),
        (ExcludeMe(3_600), 1, "self_excluded"),
        (AllowChannel(2, True), 9, "wrong_channel"),
    ],
)
async def test_whoever_may_not_play_here_gets_no_machine_and_no_spin(host, bar, by, code):
    await host.submit(bar, user=by)
    assert (await host.submit(SHOW)).code == code
    assert (await host.submit(pull())).code == code


async def test_no_spin_slips_into_a_season_that_is_being_counted(host):
    await host.submit(ImportBalances(Sheet("", [(user, "", 50) for user in range(1, 600)])), user=9)
    season = asyncio.create_task(host.admin.bulk.reset(host.request(9), new_season=True))
    await asyncio.sleep(0)
    assert (await host.submit(pull(), user=599)).code == "season_starting"
    await season


async def test_luck_is_reckoned_under_every_line_that_was_changed(host):
    await host.submit(pull("100"))
    await host.submit(SetPayout("slots", "sevens", "100"), user=9)
    change = (await host.submit(SetPayout("slots", "lemons", "4"), user=9)).value
    await host.submit(pull("200"))
    edge = Fraction(3, 100) + Fraction(400 * 1 + 4 * 5**3, 20**3)
    stats = (await host.submit(ShowStats())).value
    assert change.odds["standard"].edge == edge
    assert stats.player.wagered == 300
    assert stats.expected == -3 - 200 * edge


async def test_an_export_has_the_hash_and_not_the_seed_and_erasing_deletes_both(host):
    view = (await host.submit(pull())).value
    [seed] = stored_seeds(host.database, "machines")
    data = await exported(host)
    assert data["machines"] == {"slots": {"next_hash": hash_of(seed), "last_result": 1}}
    assert seed not in f"{data}{view}{await host.services.reader.machines_of(1, view.actor)}"
    await host.submit(EraseMyData(10**6))
    assert query(host.database, "SELECT seed FROM machines") == []


@on_sqlite
async def test_a_restore_brings_back_no_seed_that_may_have_been_shown(host, tmp_path):
    await host.submit(SHOW)
    backups.copy(host.database, tmp_path / "copy.db")
    shown = (await host.submit(pull())).value.rounds[0].seed
    await host.casino.close()
    await Restorer([SLOTS], feature_makers(), host.clock).restore(tmp_path / "copy.db", host.database)
    await host.open()
    assert (await host.submit(pull())).value.rounds[0].seed != shown
