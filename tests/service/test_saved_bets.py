import asyncio

import pytest

from bot.core.actions import Join, Leave, PlaceBets, PlaceSaved, Undo
from bot.features.admin.commands import ChangeSettings
from bot.features.privacy.commands import EraseMyData
from bot.games.craps.rules.table import Roll
from bot.games.roulette.rules.table import Clear, Spin
from bot.service.commands import DeleteSavedBets, Play, SaveBets, Say, ShowSavedBets, ShowTable
from bot.service.requests import Refused
from bot.store.records import TableKey
from tests.support.books import query
from tests.support.pure import dice
from tests.support.requests import do, exported
from tests.support.stores import on_sqlite


async def ask(host, *commands, user=1):
    """Return the last command's value, or its refusal's code."""
    for command in commands:
        outcome = await host.submit(command, user=user)
    return outcome.code if isinstance(outcome, Refused) else outcome.value


def at(game, *commands):
    return [Play(game, command) for command in commands]


async def down(host, game):
    seat = (await ask(host, ShowTable(game))).own_seat
    return {wager.bet.name: wager.stake for wager in seat.wagers} if seat else {}


async def save(host, game, name, *bets):
    return await ask(host, *at(game, *bets), SaveBets(game, name))


async def test_saved_bets_outlast_a_restart_and_are_undone_as_one(host):
    await save(host, "roulette", "Lucky", PlaceBets("10", "17, corner 1-5"), PlaceBets("25", "black"))
    await ask(host, *at("roulette", Leave()))
    await host.restart()
    assert [await ask(host, Say(near)) for near in ("lukcy", "lucky, spin")] == ["saved_name_near"] * 2
    await ask(host, Say("LUCKY!"))
    assert await down(host, "roulette") == {"straight 17": 10, "corner 1-5": 10, "black": 25}
    await ask(host, *at("roulette", Undo()))
    assert await down(host, "roulette") == {}
    assert isinstance(await ask(host, Say("lucky"), user=2), str)


@on_sqlite
@pytest.mark.parametrize("game", ["roulette", "craps"])
async def test_every_bet_on_offer_is_saved_and_made_again(host, game):
    await ask(host, *at(game, Join()))
    for offer in (await ask(host, ShowTable(game))).offers:
        saving = await save(host, game, "mine", PlaceBets(str(12 * offer.unit), offer.name))
        bets = await down(host, game)
        assert (bool(bets), saving.left_out) == (True, [])
        await ask(host, *at(game, Undo()), Say("mine"))
        assert await down(host, game) == bets
        await ask(host, *at(game, Undo()))


@pytest.mark.parametrize(
    ("change", "rules", "code"),
    [
        ({"min_bet": "20"}, None, "saved_outside_limits"),
        ({"max_bet": "20"}, None, "saved_outside_limits"),
        ({}, "classic", "roulette.not_in_rule_set"),
    ],
)
async def test_they_are_made_all_or_none_by_the_tables_own_terms(host, change, rules, code):
    await save(host, "roulette", "lucky", PlaceBets("25", "odd"), PlaceBets("10", "red"))
    await ask(host, *at("roulette", Leave()))
    if change:
        await do(host, ChangeSettings(change))
    await ask(host, *at("roulette", Join(rules=rules)))
    assert await ask(host, Say("lucky")) == code
    assert await down(host, "roulette") == {}


async def test_the_parts_of_a_call_bet_stay_exempt_from_the_minimum(host):
    await do(host, ChangeSettings({"min_bet": "5"}))
    await save(host, "roulette", "sector", PlaceBets("9", "voisins"))
    await ask(host, *at("roulette", Clear()), Say("sector"))
    assert sum((await down(host, "roulette")).values()) == 9


async def test_bets_that_cannot_be_made_afresh_are_left_out_and_named(host):
    host.results.queue(TableKey(1, 1, "craps"), dice(4), dice(9))
    await ask(
        host, *at("craps", PlaceBets("10", "pass, small"), Roll(), PlaceBets("10", "come, odds"), Roll())
    )
    assert await ask(host, SaveBets("craps", "none")) == "nothing_fresh_to_save"
    saving = await save(host, "craps", "mine", PlaceBets("12", "place 6, come"))
    assert [bet.name for bet in saving.saved.bets] == ["place 6", "come"]
    assert sorted(saving.left_out) == ["come 9", "pass", "pass odds", "small"]

    host.results.queue(TableKey(1, 1, "roulette"), 0)
    await ask(host, *at("roulette", Join(rules="prison"), PlaceBets("10", "red"), Spin()))
    assert (await save(host, "roulette", "mine", PlaceBets("5", "7"))).left_out == ["red in prison"]


@on_sqlite
@pytest.mark.parametrize(
    "name",
    [
        "red",
        "Spin",
        "same bet",
        "hard eight",
        "17",
        "5 on 00",
        "hit",
        "10 on 37",
        "10 on slots",
        "craps: x",
        "x at craps",
    ],
)
async def test_a_name_cannot_be_table_talk(host, name):
    assert await save(host, "roulette", name, PlaceBets("1", "odd")) == "saved_name_taken"


@on_sqlite
@pytest.mark.parametrize("name", ["", " \u200b ", "\u3164", "x" * 25, "a\0b"])
async def test_a_name_is_short_and_can_be_seen(host, name):
    assert await save(host, "roulette", name, PlaceBets("1", "odd")) == "not_a_saved_name"


@on_sqlite
@pytest.mark.parametrize("name", ["x" * 24, "redd", "plan 2", "{on} 🎲", "craps night", "slots luck", "a; b"])
async def test_any_other_name_makes_its_own_bets(host, name):
    await save(host, "craps", "night", PlaceBets("1", "field"))
    await ask(host, *at("craps", Leave()))
    await save(host, "roulette", name, PlaceBets("3", "odd"))
    await ask(host, Say(name))
    assert await down(host, "roulette") == {"odd": 6}


async def test_a_name_is_heard_in_the_game_that_is_being_played(host):
    await save(host, "roulette", "lucky", PlaceBets("3", "odd"))
    await save(host, "roulette", "wheel only", PlaceBets("3", "odd"))
    await save(host, "craps", "lucky", PlaceBets("5", "field"))
    assert await ask(host, Say("lucky")) == "which_game"
    await ask(host, *at("roulette", Leave()), Say("lucky"))
    assert await ask(host, Say("wheel only")) == "talk_other_game"
    assert (await down(host, "craps"), await down(host, "roulette")) == ({"field": 10}, {})
    await ask(host, Say("roulette: lucky"))
    assert await down(host, "roulette") == {"odd": 3}


async def test_ten_are_kept_even_if_more_come_at_once_and_a_name_replaces_its_own(host):
    await ask(host, *at("roulette", PlaceBets("1", "odd")))
    answers = await asyncio.gather(
        *(ask(host, SaveBets("roulette", f"set {letter}")) for letter in "abcdefghijkl")
    )
    assert answers[10:] == ["too_many_saved"] * 2
    old = answers[0].saved.id
    assert (await save(host, "roulette", "SET A", PlaceBets("1", "odd"))).replaces
    assert await ask(host, *at("roulette", PlaceSaved(old))) == "saved_bets_gone"
    first, *others = await ask(host, ShowSavedBets("roulette"))
    assert (first.name, first.total, len(others)) == ("SET A", 2, 9)
    assert await ask(host, DeleteSavedBets("roulette", first.id), user=2) == "saved_bets_gone"
    assert list(await ask(host, DeleteSavedBets("roulette", first.id))) == others


async def test_they_are_exported_and_erased(host):
    await save(host, "craps", "lucky", PlaceBets("5", "field"))
    assert (await exported(host))["saved_bets"] == {"craps": {"lucky": {"field": 5}}}
    await ask(host, *at("craps", Leave()), EraseMyData(1000))
    assert query(host.database, "SELECT * FROM saved_bets") == []


@pytest.mark.parametrize("off", ["roulette", "blackjack"])
async def test_they_and_mistyped_bets_are_heard_while_another_game_is_off(host, off):
    await do(host, ChangeSettings({off: "off"}))
    await save(host, "craps", "lucky", PlaceBets("5", "field"))
    assert await ask(host, Say("lucky"), Say("10 on feild")) == "bet_misspelt"
    assert await down(host, "craps") == {"field": 10}
