"""A call is short, has the plain facts, and is true of every result."""

import re
from dataclasses import replace

import pytest

from bot.core.actions import PlaceBets
from bot.games.roulette.rules.rule_sets import RULE_SETS
from bot.games.roulette.rules.table import Join, Spin, Spun
from bot.games.roulette.rules.wheel import colour, label
from bot.games.roulette.words import voice as croupier
from bot.service.commands import Play
from bot.store.records import TableKey
from tests.support.stores import on_sqlite

pytestmark = on_sqlite


def wordings(voice, played, view):
    views = (replace(view, table=replace(view.table, played=turn)) for turn in range(12))
    return {voice.headline(played, later) for later in views}


@pytest.mark.parametrize(
    ("rules", "on_zero"),
    [
        ("european", "Outside bets lose|cover it"),
        ("american", "Outside bets lose|cover it"),
        ("classic", "Every bet loses|takes it all"),
        ("french", "half back"),
        ("prison", "prison"),
    ],
)
async def test_every_pocket_is_called_with_its_colour_and_zero_by_the_rules(host, rules, on_zero):
    view = await host.services.tables.play(host.request(), Play("roulette", Join(rules=rules)))
    for pocket in RULE_SETS[rules].pockets:
        lines = wordings(croupier, Spun(label(pocket), (), pocket), view)
        assert len(lines) > 1
        for line in lines:
            assert len(line) < 70
            assert f"**{label(pocket)} {colour(pocket)}**" in line
            assert bool(re.search(on_zero, line)) == (pocket <= 0)


async def test_a_number_is_called_with_what_it_belongs_to(host):
    view = await host.services.tables.play(host.request(), Play("roulette", Join()))
    remarks = ["First dozen.", "Third column.", "Rouge, pair et manque.", "The ball rests on 12."]
    assert wordings(croupier, Spun("12", (), 12), view) == {
        f"🔴 **12 red**, even and low. {r}" for r in remarks
    }


async def test_a_run_is_counted_only_as_far_as_the_table_remembers(host):
    calls = []
    for pocket in (17, 17, *[1, 3] * 6):
        host.results.queue(TableKey(1, 1, "roulette"), pocket)
        await host.services.tables.play(host.request(), Play("roulette", PlaceBets("1", "red")))
        view = await host.services.tables.play(host.request(), Play("roulette", Spin()))
        calls.append(croupier.headline(Spun(label(pocket), (), pocket), view))
    assert calls[1].endswith("The same number again!")
    assert calls[5].endswith("4 reds in a row!")
    assert calls[-1].endswith("And still it comes red!")
