import pytest

from bot.core.refusal import Refusal
from bot.practice.clock import PracticeClock
from bot.service.rate_limit import RateLimit
from loopback.server import loopback_discord, until
from tests.support.books import query


def knock(limit, ids, user=1):
    codes = []
    for request_id in ids:
        try:
            limit.admit(str(request_id), user)
            codes.append("admitted")
        except Refusal as refusal:
            codes.append(refusal.code)
    return codes


@pytest.mark.parametrize("now", [0, 1_800_000_000.123])
async def test_a_player_gets_a_burst_of_60_and_then_10_a_second(now):
    clock = PracticeClock(now)
    limit = RateLimit(clock, 10, 60)
    assert knock(limit, range(63)) == ["admitted"] * 60 + ["too_fast"] + ["flooding"] * 2
    assert knock(limit, [100], user=2) == ["admitted"]
    await clock.advance(1)
    assert knock(limit, range(200, 220)).count("admitted") == 10
    await clock.advance(600)
    assert knock(limit, range(300, 400)).count("admitted") == 60


def test_a_rate_of_0_is_no_limit_and_a_replay_is_still_turned_away():
    limit = RateLimit(PracticeClock(), 0, 1)
    assert knock(limit, [*range(500), 7]) == ["admitted"] * 500 + ["repeated"]


async def test_a_flood_never_reaches_the_books_and_other_tables_play_on(tmp_path):
    async with loopback_discord(tmp_path) as discord:
        flooded, other, bet = discord.add_channel(), discord.add_channel(), {"amount": "1", "on": "pass"}
        await discord.start(CROUPIER_FLOOD_BURST="5", CROUPIER_FLOOD_RATE="0.01")
        flood = [await discord.slash(1, flooded, "craps bet", **bet) for _ in range(500)]
        assert "999 chips" in await discord.ask(2, other, "craps bet", **bet)
        await until(lambda: all(asked.answer.done() for asked in flood[:6]))
        assert "too fast" in flood[5].answer.result()
        assert sum(asked.answer.done() for asked in flood) < 10
    stakes = "SELECT COUNT(*) FROM transfers WHERE reason = 'stake'"
    assert query(tmp_path / "data" / "croupier.db", stakes) == [(6,)]
