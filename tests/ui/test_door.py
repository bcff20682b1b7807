import pytest

from bot.practice.clock import PracticeClock
from bot.ui.door import Admission, Door
from loopback.server import loopback_discord, until
from tests.support.books import query


def knock(door, ids, user=1):
    return [door.admit(event, user) for event in ids]


@pytest.mark.parametrize("now", [0, 1_800_000_000.123])
async def test_a_player_gets_a_burst_of_60_and_then_10_a_second(now):
    clock = PracticeClock(now)
    door = Door(clock, 10, 60)
    assert knock(door, range(63)) == [Admission.ADMITTED] * 60 + [Admission.WARNED] + [Admission.IGNORED] * 2
    assert knock(door, [100], user=2) == [Admission.ADMITTED]
    await clock.advance(1)
    assert knock(door, range(200, 220)).count(Admission.ADMITTED) == 10
    await clock.advance(600)
    assert knock(door, range(300, 400)).count(Admission.ADMITTED) == 60


def test_a_rate_of_0_is_no_limit_and_a_replay_is_still_turned_away():
    door = Door(PracticeClock(), 0, 1)
    assert knock(door, [*range(500), 7]) == [Admission.ADMITTED] * 500 + [Admission.REPLAYED]


async def test_a_flood_never_reaches_the_books_and_other_tables_play_on(tmp_path):
    async with loopback_discord(tmp_path) as discord:
        flooded, other, bet = discord.add_channel(), discord.add_channel(), {"amount": "1", "on": "pass"}
        await discord.start(CROUPIER_FLOOD_BURST="5", CROUPIER_FLOOD_RATE="0.01")
        flood = [await discord.slash(1, flooded, "craps bet", **bet) for _ in range(500)]
        assert "Balance: **999**" in await discord.ask(2, other, "craps bet", **bet)
        await until(lambda: all(asked.answer.done() for asked in flood[:6]))
        assert "too fast" in flood[5].answer.result()
        assert sum(asked.answer.done() for asked in flood) < 10
    stakes = "SELECT COUNT(*) FROM transfers WHERE reason = 'stake'"
    assert query(tmp_path / "data" / "croupier.db", stakes) == [(6,)]
