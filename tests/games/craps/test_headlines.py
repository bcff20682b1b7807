"""A call is short, has the plain facts, and is true of every result."""

import re
from dataclasses import replace

import pytest

from bot.features.admin.commands import ChangeSettings, SetPayout
from bot.games.craps.rules.dice import THROWS, Call, Throw, call_of
from bot.games.craps.rules.table import Join as JoinCraps
from bot.games.craps.rules.table import Roll, Thrown
from bot.games.craps.words import calls as stickman
from bot.service.commands import Play
from bot.store.records import TableKey
from tests.support.stores import on_sqlite

pytestmark = on_sqlite

FACTS = {
    Call.NATURAL: "natural",
    Call.CRAPS: "craps",
    Call.POINT_SET: "the point is",
    Call.POINT_MADE: "point made",
    Call.SEVEN_OUT: "seven-out",
}


def wordings(voice, played, view):
    views = (replace(view, table=replace(view.table, played=turn)) for turn in range(12))
    return {voice.headline(played, later) for later in views}


def thrown(view, point, throw):
    call = call_of(point, throw, view.table.rules.points)
    point = throw.total if call is Call.POINT_SET else point
    return Thrown(throw.label, (), throw, call, point, (throw.total,), None, 1)


@pytest.mark.parametrize("rules", ["standard", "crapless"])
async def test_every_stick_call_is_short_varied_and_true(host, rules):
    view = await host.services.tables.play(host.request(), Play("craps", JoinCraps(rules=rules)))
    for played in (
        thrown(view, point, throw) for point in (None, *view.table.rules.points) for throw in THROWS
    ):
        lines = wordings(stickman, played, view)
        assert len(lines) >= 3
        for line in lines:
            check_stick_call(line, played, rules)


def check_stick_call(line, played, rules):
    throw, said = played.throw, line.lower()
    assert len(line.replace("**", "")) < 70
    assert f"{throw.first} + {throw.second} = {throw.total}" in line
    assert [call for call, fact in FACTS.items() if fact in said] == [played.call] * (played.call in FACTS)
    assert played.call is not Call.POINT_SET or f"the point is {throw.total}." in said
    assert bool(re.search(r"\byo\b", said)) == (throw.total == 11)
    assert ("hard" in said) == (throw.is_hard and throw.total in (4, 6, 8, 10))
    assert ("easy" in said) == (not throw.is_hard and throw.total in (4, 6, 8, 10))
    assert ("Pass loses" in line) == (played.call in (Call.CRAPS, Call.SEVEN_OUT))
    assert "don't" not in said or rules == "standard"
    assert "don't pass wins" not in said or throw.total in (2, 3, 7)
    assert "field" not in said or ("no field" in said) == (throw.total in (5, 6, 8))


async def test_the_field_is_called_at_what_this_table_pays(host):
    await host.ask(ChangeSettings({"field_triple": True}), 9)
    await host.ask(SetPayout("craps", "field 2", "5"), 9)
    view = await host.services.tables.play(host.request(), Play("craps", JoinCraps()))
    assert "Field pays triple" in stickman.headline(thrown(view, 6, Throw(6, 6)), view)
    assert "Field wins" in stickman.headline(thrown(view, 6, Throw(1, 1)), view)


async def test_a_throw_is_called_from_the_view_that_tells_of_it(host):
    host.results.queue(TableKey(1, 1, "craps"), Throw(5, 6))
    view = await host.services.tables.play(host.request(), Play("craps", Roll()))
    [played] = [event for event in view.events if isinstance(event, Thrown)]
    assert stickman.headline(played, view) == "🎲 **5 + 6 = 11.** Yo, eleven! Winner, a natural! Pass wins."
