"""Data that a release stored opens whole."""

import itertools
from pathlib import Path

import pytest

from bot.core.actions import Undo
from bot.features.admin.restoring import Restorer
from bot.features.admin.words.actions import told
from bot.features.imports.exports import export
from bot.features.shop.queries import MemberRole
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.table import Roll
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Spin
from bot.installed import feature_makers, feature_pots, phrasebook
from bot.service.commands import Play, ShowMachine
from bot.service.tables.fairness import hash_of
from bot.store.maintenance.audit import audit
from bot.store.records import Drawn, TableKey
from bot.store.schema import OutOfDate
from bot.text.formatting import ChipName
from tests.conftest import Host
from tests.support.books import assert_books_balance, query
from tests.support.released import write_released_database, write_schema_12
from tests.support.seeds import all_bytes_of
from tests.support.stores import on_sqlite

HANDS_SEED = "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
WHEELS_SEED = "4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8"
MACHINES_SEED = "3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278"
HOLE_CARD = "8♠"


async def test_a_released_database_opens_and_its_tables_play_on(tmp_path):
    host = Host(tmp_path / "casino.db")
    write_released_database(host.database)
    await host.open()
    try:
        assert (await host.chips(1), await host.chips(2)) == ((980, 35), (1245, 80))
        await host.services.tables.play(host.request(1), Play("roulette", Undo()))
        host.results.queue(TableKey(1, 1, "roulette"), 14)
        await host.services.tables.play(host.request(1), Play("roulette", Spin()))
        host.results.queue(TableKey(1, 1, "craps"), Throw(2, 4))
        await host.services.tables.play(host.request(2), Play("craps", Roll()))
        # 5 undone, 10 out of prison and the dozen at 2:1. The line at 1:1 and its odds at 6:5.
        assert (await host.chips(1), await host.chips(2)) == ((980 + 5 + 10 + 60, 0), (1245 + 20 + 66, 40))
        assert [server.faults for server in await audit(host.database, pots=feature_pots())] == [[]]
    finally:
        await host.casino.close()


async def test_the_house_rules_and_results_of_schema_1_are_kept(tmp_path):
    host = Host(tmp_path / "casino.db")
    write_released_database(host.database)
    query(host.database, "UPDATE servers SET house = json_set(house, '$.turn_seconds', 90)")
    await host.open()
    try:
        assert (await host.casino.settings_of(1)).house_rules["turn_seconds"] == 90
        spin = await host.services.reader.round(1, 1)
        assert spin.draws == (Drawn(number=0, inputs=2, label="0", queued=True),)
    finally:
        await host.casino.close()


async def test_an_older_file_is_audited_and_exported_without_being_changed(tmp_path):
    file = tmp_path / "casino.db"
    write_released_database(file)
    before = file.read_bytes()
    assert [server.faults for server in await audit(file, pots=feature_pots())] == [[]]
    assert ",980,35" in "".join([piece async for piece in export(file, 1, ledger=False)])
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], before)


async def test_an_older_database_that_other_tools_restored_is_migrated_and_its_hand_called_off(database):
    write_schema_12(database)
    if not isinstance(database, Path):
        with pytest.raises(OutOfDate, match="Start the bot once"):
            await audit(database, pots=feature_pots())
    done = await Restorer([BLACKJACK, ROULETTE], feature_makers(), Host(database).clock).finish(
        database, None
    )
    assert (done.tables, done.misdeals) == (2, 1)
    assert_books_balance(database)


@pytest.fixture
async def upgraded(database):
    write_schema_12(database)
    host = Host(database)
    host.ids = itertools.count(100)
    await host.clock.advance(20)
    await host.open()
    yield host
    await host.casino.close()
    assert_books_balance(database)


async def test_an_upgrade_ranks_the_wallets_that_have_moved_this_season(upgraded):
    wallets = query(
        upgraded.database,
        "SELECT user_id, has_moved, worth, ban_action FROM wallets JOIN members USING (guild_id, account)",
    )
    assert {user: tuple(rest) for user, *rest in wallets} == {
        1: (1, 1_000, None),
        2: (1, 1_000, None),
        3: (1, 1_000, None),
        4: (1, 400, None),
        5: (0, None, None),
        6: (1, 800, None),
        7: (1, None, 2),
        8: (1, 1_200, None),
    }
    bands = query(upgraded.database, "SELECT band, wallets FROM worth_bands ORDER BY band")
    assert bands == [(2 * 64 + 100, 1), (3 * 64 + 100, 1), (3 * 64 + 125, 3), (4 * 64 + 75, 1)]
    season_1 = query(upgraded.database, "SELECT worth, chips FROM standings ORDER BY account")
    assert season_1 == [(1_300, 1_300), (1_200, 1_200)]
    assert query(upgraded.database, "SELECT after_action FROM orders") == [(5,)]


async def test_a_hand_a_tournament_and_an_order_that_are_open_at_an_upgrade_finish(upgraded):
    host = upgraded
    await host.restart()
    assert (await host.submit(ShowMachine("slots"), user=4)).value.seed_hash == hash_of(MACHINES_SEED)

    # The player's 15 against the dealer's 2 and 8.
    host.results.queue(TableKey(1, 1, "blackjack"), *BLACKJACK.read_next("cards 5 K"))
    [hand] = (await host.submit(Play("blackjack", BLACKJACK.moves["stand"]))).value.rounds
    assert (hand.seed, hand.draws[3].label) == (HANDS_SEED, HOLE_CARD)
    assert await host.chips(1) == (1_100, 0)

    host.results.queue(TableKey(1, 2, "roulette"), 2)
    await host.submit(Play("roulette", Spin()), user=2, channel=2)
    [spin] = (await host.submit(Play("roulette", Spin()), user=3, channel=2)).value.rounds
    assert spin.seed == WHEELS_SEED
    assert query(host.database, "SELECT stack, prize FROM entrants ORDER BY place") == [
        (1_050, 200),
        (950, 0),
    ]
    assert (await host.chips(2), await host.chips(3)) == ((1_100, 0), (900, 0))

    await host.clock.advance(60)
    assert (host.roles.held, await host.chips(4)) == ({MemberRole(1, 4, 70)}, (400, 0))
    assert [server.faults for server in await audit(host.database, pots=feature_pots())] == [[]]


async def test_an_upgrade_leaves_no_seed_or_hole_card_in_the_database_its_log_or_its_copies(upgraded):
    stored = all_bytes_of(upgraded.database)
    assert "5♥".encode() in stored
    assert [
        one for one in (HANDS_SEED, WHEELS_SEED, MACHINES_SEED, HOLE_CARD) if one.encode() in stored
    ] == []


@on_sqlite
async def test_the_copy_from_before_an_upgrade_can_be_restored(upgraded):
    host = upgraded
    await host.casino.close()
    copy = host.database.with_name("backups") / "casino-before-migration-13.db"
    await Restorer([BLACKJACK, ROULETTE], feature_makers(), host.clock, feature_pots()).restore(
        copy, host.database
    )
    await host.open()
    assert (await host.chips(1), await host.chips(2)) == ((1_000, 0), (900, 100))


async def test_an_upgrade_keeps_the_words_of_earlier_admin_actions(upgraded):
    lines = [
        told(acted, ChipName(), phrasebook=phrasebook())
        for acted in await upgraded.casino.admin_log.latest(1, 100)
    ]
    assert "`#5` **user 9** put <@&70> on sale at 600, for good." in lines
