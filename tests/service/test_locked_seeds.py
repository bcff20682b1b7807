"""The database gives away no seed or hidden card, and only the bot's token can deal from it."""

from dataclasses import replace

import pytest

from bot.core.actions import PlaceBets
from bot.core.events import Misdealt
from bot.games.roulette.rules.table import Spin
from bot.service.commands import Play, ShowMachine
from bot.service.tables.fairness import hash_of
from bot.store.engines.driver import StoreError
from bot.store.records import TableKey
from tests.support.hands import HAND, deal, move
from tests.support.seeds import all_bytes_of, stored_seeds


async def restart_with(host, token):
    host.options = replace(host.options, token=token)
    await host.restart()


async def test_the_database_holds_no_live_seed_or_hole_card(host):
    await deal(host)
    await host.submit(ShowMachine("slots"))
    table, stored = host.services.cache.table(HAND), all_bytes_of(host.database)
    [machines] = stored_seeds(host.database, "machines")
    up, hole = (f'"{table.draws[n].label}"'.encode() for n in (1, 3))
    assert up in stored
    assert hole not in stored
    assert table.seed.encode() not in stored
    assert machines.encode() not in stored


async def test_a_restart_brings_back_the_seed_and_the_hole_card(host):
    await deal(host)
    await move(host, "hit")
    before = host.services.cache.table(HAND)
    await host.restart()
    after = host.services.cache.table(HAND)
    assert (after.seed, after.draws, after.state.dealer) == (before.seed, before.draws, before.state.dealer)
    assert await host.chips() == (900, 100)


async def test_a_changed_token_returns_a_hand_but_not_one_that_is_bust(host):
    await deal(host, users=(1, 2), cards="K K 9 6 6 8 K")
    await move(host, "hit", user=1)
    await restart_with(host, "another.token")
    assert (await host.chips(1), await host.chips(2)) == ((900, 0), (1_000, 0))
    assert not host.services.cache.table(HAND).state.is_mid_round


async def test_players_are_told_of_a_misdeal_and_can_play_on(host):
    await deal(host)
    await restart_with(host, "another.token")
    await host.clock.advance(0)
    told = [event for change in host.events if hasattr(change, "view") for event in change.view.events]
    assert [event.chips for event in told if isinstance(event, Misdealt)] == [100]
    await deal(host, cards="K 9 K 8")
    await move(host, "stand")
    assert await host.chips() == (1_100, 0)


async def test_a_changed_token_leaves_bets_down_under_a_new_hash(host):
    old = (await host.submit(Play("roulette", PlaceBets("10", "red")))).value.seed_hash
    machines = (await host.submit(ShowMachine("slots"))).value.seed_hash
    await restart_with(host, "another.token")
    assert await host.chips() == (990, 10)
    assert (await host.submit(ShowMachine("slots"))).value.seed_hash != machines
    new = hash_of(host.services.cache.table(TableKey(1, 1, "roulette")).seed)
    [spin] = (await host.submit(Play("roulette", Spin()))).value.rounds
    assert hash_of(spin.seed) == new != old


async def test_a_casino_with_no_token_does_not_start_on_locked_tables(host):
    await deal(host)
    token = host.options.token
    with pytest.raises(StoreError, match="only with DISCORD_TOKEN"):
        await restart_with(host, "")
    await restart_with(host, token)
    assert await host.chips() == (900, 100)
