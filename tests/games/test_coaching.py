import random
from contextlib import suppress

import pytest

from bot.core.actions import Join, Leave, PlaceBets, Rebet
from bot.core.refusal import Refusal
from bot.features.privacy.commands import EraseMyData
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.table import CallWorking, MaxOdds, Ready, Roll
from bot.games.craps.words import CrapsWords
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Spin
from bot.games.roulette.words import RouletteWords
from bot.service.commands import Play
from bot.service.wallets.coaching import lessons_for
from bot.store.records import TableKey
from tests.conftest import Host
from tests.support.books import query
from tests.support.pure import dice
from tests.support.released import write_released_database
from tests.support.requests import exported
from tests.support.stores import on_sqlite

VOICES = {"craps": CrapsWords(), "roulette": RouletteWords()}


class Newcomers:
    """A table of newcomers, whose tips are read as an onlooker would see them."""

    def __init__(self, host, game):
        self.host, self.game, self.key = host, game, TableKey(1, 1, game)

    async def do(self, *commands, user=1):
        for command in commands:
            await self.host.services.tables.play(self.host.request(user), Play(self.game, command))

    async def roll(self, *totals):
        for total in totals:
            self.host.results.queue(self.key, dice(total))
            await self.do(Roll())

    async def spin(self, pocket, user=1):
        self.host.results.queue(self.key, pocket)
        await self.do(Spin(), user=user)

    async def tip(self, user=1):
        view = await self.host.services.tables.look(self.key)
        [seat] = [seat for seat in view.table.seats if view.players[seat.account].user_id == user]
        return VOICES[self.game].coach(view, seat)


@pytest.fixture
def dice_table(host):
    return Newcomers(host, "craps")


@pytest.fixture
def wheel(host):
    return Newcomers(host, "roulette")


async def test_a_shooter_is_led_through_pass_odds_come_place_and_off(dice_table):
    table = dice_table
    await table.do(Join())
    assert (await table.tip()).startswith("Tap **Pass**")
    await table.do(PlaceBets("10", "pass"))
    assert await table.tip() == "Tap **Roll** to throw."
    await table.roll(6)
    assert "wins if 6 comes before a 7, and **Max odds** backs it with more chips at 6:5" in await table.tip()
    await table.do(MaxOdds())
    assert await table.tip() == "Your Pass bet wins if 6 comes before a 7. Tap **Roll** to throw."
    await table.roll(4, 4)
    assert "tap **Come**" in await table.tip()
    await table.do(PlaceBets("10", "come"))
    assert "**Numbers**, 8, **Place**" in await table.tip()
    await table.do(PlaceBets("12", "place 8"))
    await table.roll(9)
    assert "Your Come bet wins if 9 comes before a 7" in await table.tip()
    await table.roll(6)
    assert "Your place 8 is off for the come-out" in await table.tip()
    await table.do(CallWorking("place 8", working=True))
    assert "**Rebet**" in await table.tip()


async def test_each_seat_gets_a_tip_of_its_own(dice_table):
    await dice_table.do(PlaceBets("10", "don't pass"))
    await dice_table.roll(4)
    await dice_table.do(Join(), user=2)
    assert "Your Don't pass bet wins if a 7 comes before 4" in await dice_table.tip()
    assert "To join mid-round, tap **Come**" in await dice_table.tip(2)
    await dice_table.do(PlaceBets("10", "come"), user=2)
    assert "**Ready**" in await dice_table.tip(2)
    await dice_table.do(Leave(), user=2)
    assert await dice_table.tip(2) == ""


async def test_tips_that_are_passed_over_stop_and_stay_stopped(host, dice_table):
    await dice_table.do(PlaceBets("10", "pass"))
    await dice_table.roll(6, *[4] * 29)
    assert await dice_table.tip() == ""
    await host.restart()
    assert await dice_table.tip() == ""


async def test_nobody_is_told_to_bet_chips_that_they_lack(dice_table):
    await dice_table.do(PlaceBets("all", "pass"))
    await dice_table.roll(6)
    assert "Max odds" not in await dice_table.tip()


async def test_crapless_is_taught_by_its_own_rules(dice_table):
    await dice_table.do(Join(rules="crapless"))
    assert "7 wins, and any other total is the point" in await dice_table.tip()


async def test_roulette_teaches_a_bet_the_spin_numbers_and_rebet(wheel, dice_table):
    await wheel.do(Join())
    assert "such as **Red**" in await wheel.tip()
    await wheel.do(PlaceBets("10", "red"))
    assert "Tap **Spin**" in await wheel.tip()
    await wheel.spin(1)
    assert "A single number pays 35:1" in await wheel.tip()
    await wheel.do(PlaceBets("10", "17"))
    await wheel.spin(1)
    assert "**Rebet**" in await wheel.tip()
    await wheel.do(Rebet())
    await wheel.spin(1)
    assert await wheel.tip() == ""
    await dice_table.do(Join())
    assert "**Pass**" in await dice_table.tip()


async def test_roulette_explains_turns_and_a_shared_spin(wheel):
    for user in (1, 2):
        await wheel.do(Join(rules="classic"), user=user)
    assert "such as **Odd**" in await wheel.tip()
    assert "take turns" in await wheel.tip(2)
    for user in (3, 4, 5):
        await wheel.do(Join(), user=user)
    await wheel.do(PlaceBets("10", "odd"), user=2)
    assert "Everyone shares this spin" in await wheel.tip(2)


async def test_progress_is_exported_and_erased(host, wheel):
    await wheel.do(PlaceBets("10", "red"))
    await wheel.spin(1)
    assert (await exported(host))["coaching"]["roulette"]["bet"] == 0
    await host.ask(EraseMyData(2000))
    assert query(host.database, "SELECT coaching FROM wallets") == [("{}",)]


async def test_whoever_finished_the_released_coaching_is_not_taught_craps_again(tmp_path):
    host = Host(tmp_path / "casino.db")
    write_released_database(host.database)
    of_user_2 = "account IN (SELECT account FROM members WHERE user_id = 2)"
    query(host.database, f"UPDATE wallets SET lessons = 12 WHERE {of_user_2}")
    await host.open()
    try:
        novice, veteran = [(await exported(host, n))["coaching"] for n in (1, 2)]
        assert novice == {}
        assert veteran == {"craps": {lesson.name: 0 for lesson in CRAPS.lessons}}
    finally:
        await host.casino.close()


CRAPS_BETS = ("pass", "don't pass", "come", "don't come", "place 10", "buy 4", "hard 8", "put 5", "field")
MOVES = {
    "craps": [Join(), Rebet(), MaxOdds(), Ready(), *[Roll()] * 6, *(PlaceBets("6", on) for on in CRAPS_BETS)],
    "roulette": [Join(), Rebet(), Spin(), Spin(), *(PlaceBets("5", on) for on in ("black", "even", "17"))],
}


@on_sqlite
@pytest.mark.parametrize(("game", "rules"), [(CRAPS, "standard"), (ROULETTE, "prison")])
async def test_every_lesson_has_one_short_sentence_wherever_play_leads(host, game, rules):
    chance, table, met = random.Random(1), Newcomers(host, game.name), set()
    await table.do(Join(rules=rules))
    for step in range(600):
        # Newcomers keep arriving, as everyone soon knows it all.
        with suppress(Refusal):
            await table.do(chance.choice(MOVES[game.name]), user=10 + step // 60 + chance.randrange(2))
        host.results.queue(table.key, chance.choice([*game.outcomes(rules), *[0] * 9 * (game is ROULETTE)]))
        await host.clock.advance(5)
        view = await host.services.tables.look(table.key)
        for seat in view.table.seats:
            tip, lessons = VOICES[game.name].coach(view, seat), lessons_for(view, seat)
            assert len(tip.replace("**", "")) <= 135
            assert bool(tip) <= bool(lessons)
            met.update(lessons)
    assert met == set(game.lessons)
