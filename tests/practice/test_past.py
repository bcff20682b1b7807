import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.features.overview.commands import Fed, ShowOverview
from bot.installed import feature_pots
from bot.practice.past import FED, RING, play_the_past
from bot.service.requests import HOST, Channel, Request
from bot.store.maintenance.audit import audit
from tests.support.scripted import scripted


@pytest.mark.parametrize("days", [1, 8])
async def test_the_past_has_every_game_and_cause_and_a_ring_of_five(days):
    async with scripted() as play:
        room = play.room
        await play_the_past(room, days)
        request = Request("1", HOST, Channel(room.server.guild.id, 0), ShowOverview(days + 1))
        found = (await room.bot.casino.submit(request)).value
        assert found.games.keys() == {"roulette", "craps", "blackjack", "slots"}
        assert found.causes.keys() >= {"wallets", "dailies", "admins", "prizes", "shop"}
        assert [bool(day.active) for day in found.days] == [True] * days + [False]
        [fed] = [one for one in found.findings if isinstance(one, Fed) and one.receiver.name == FED]
        assert sorted(giver.who.name for giver in fed.givers) == list(RING)
        assert [server.faults for server in await audit(room.database, pots=feature_pots())] == [[]]


def test_a_script_plays_after_the_past():
    result = CliRunner().invoke(main, ["play", "--days", "1", "--script", "-"], input="ann: /leaderboard")
    assert (result.exit_code, FED in result.stdout) == (0, True)


@pytest.mark.parametrize("days", ["0", "-3", "366", "1.5", "month"])
def test_a_bad_number_of_days_is_refused(days):
    result = CliRunner().invoke(main, ["play", "--days", days])
    assert (result.exit_code, "Invalid value for '--days'" in result.output) == (2, True)
