import pytest

from bot.core.actions import Join, Leave, PlaceBets
from bot.features.admin.commands import ChangeSettings
from bot.features.tournaments.commands import CreateTournament, JoinTournament, StartTournament
from bot.service.commands import Play, Say, ShowMachine
from tests.support.requests import do, refusal
from tests.support.scripted import scripted


async def turn_off(host, *games):
    return await do(host, ChangeSettings(dict.fromkeys(games, "off")))


@pytest.mark.parametrize(
    "command",
    [
        Play("roulette", Join()),
        Play("roulette", PlaceBets("5", "red")),
        Say("5 on red"),
        Say("roulette: 5 on 6"),
        Say("slots please"),
        ShowMachine("slots"),
        CreateTournament("roulette", "1"),
    ],
)
async def test_nothing_opens_a_game_that_is_off(host, command):
    await turn_off(host, "roulette", "slots")
    assert await refusal(host, command) == "game_off"


async def test_an_open_table_plays_on_until_it_ends(host):
    await do(host, Play("roulette", Join()), 1)
    await turn_off(host, "roulette")
    await do(host, Say("5 on red"), 1)
    await do(host, Play("roulette", Leave()), 1)
    assert await refusal(host, Say("5 on red"), 1) == "game_off"


async def test_words_that_fit_two_games_go_to_the_one_that_is_on(host):
    assert await refusal(host, Say("12 on 6"), 1) == "which_game"
    await turn_off(host, "roulette")
    assert (await do(host, Say("12 on 6"), 1)).key.game == "craps"


async def test_a_sign_up_waits_while_its_game_is_off(host):
    await do(host, CreateTournament("craps", "1"))
    await turn_off(host, "craps")
    assert await refusal(host, JoinTournament(), 1) == "game_off"
    assert await refusal(host, StartTournament()) == "game_off"


async def test_help_leaves_out_a_game_that_is_off_and_copes_with_none():
    async with scripted() as play:
        await play("admin: /casino settings setting:roulette value:off")
        assert "roulette" not in (await play("ann: /help")).text.lower()
        assert (await play("ann: /help game:roulette")).refused
        for verb in ("felt", "table"):
            assert "turned roulette off" in (await play(f"ann: /roulette {verb}")).text
        assert not (await play("ann: /roulette rules")).refused
        await play(
            *(f"admin: /casino settings setting:{game} value:off" for game in ("craps", "blackjack", "slots"))
        )
        assert "Every game is turned off" in (await play("ann: /help")).text
        assert (await play("ann: say hello")).refused
