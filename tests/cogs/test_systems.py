import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.core.settings import GuildSettings
from bot.discord_ui.controls import CUSTOM_ID_LIMIT
from bot.games.craps.rules.game import CRAPS
from bot.games.roulette.rules.game import ROULETTE
from tests.support.scripted import keys, scripted


async def test_a_trial_follows_the_servers_terms_and_its_buttons_need_no_rest():
    async with scripted() as play:
        await play("admin: /casino payout game:roulette bet:straight pays:30:1")
        await play("admin: /casino settings max_bet:500")
        said = await play("ann: say roulette system martingale straight 17 rounds:5")
        assert "bets of up to 500" in said.text
        assert "**16.22%** (6/37)" in said.text
        [shown] = [message for message in play.messages() if "Flat" in keys(message)]
        assert [file.filename for file in shown.attachments] == ["system.png"]
        for label in ("Flat", "Paroli", "Flat"):
            other = await play(f"bob: press {label}")
            assert f"{label} on straight 17" in other.text
            assert "after 5 rounds" in other.text
        assert len(play.messages("bob")) == 1
        assert "rests" in (await play("ann: /roulette system name:flat on:red")).text
        assert "rests" in (await play("ann: /roulette simulate on:red")).text


@pytest.mark.parametrize("game", [ROULETTE, CRAPS])
def test_every_bets_name_fits_in_a_button_and_is_read_back(game):
    for rule_set in game.rule_sets:
        model = game.model(GuildSettings(), rule_set)
        table = game.open(GuildSettings(), None, 0)
        offered = [offer.name for offer in game.offers(table, None) if rule_set == table.rules.name]
        for typed in [*offered, *(["odds", "odds 4", "come odds 6", "put 5"] if game is CRAPS else [])]:
            choice = model.parse(typed)
            assert model.parse(choice.name) == choice
            route = f"croupier:{game.name}-system:0:{10**9}:{10**12}:{2 * 10**12}:{10**6}:{choice.name}"
            assert len(route) <= CUSTOM_ID_LIMIT


def test_in_a_shell_the_same_seed_gives_the_same_figures(tmp_path):
    def run(seed, *more):
        command = f"system craps place 6 --system Paroli --stake 12 --sessions 500 --json --seed {seed}"
        result = CliRunner().invoke(main, [*command.split(), *more])
        assert "Playing" in result.stderr
        return json.loads(result.stdout)

    first = run(1, "--plot", str(tmp_path / "chart.svg"))
    assert first == run(1) != run(2)
    assert first["sessions"] == 500
    assert first.keys() >= {"reached_goal", "bust", "mean_final", "median_final", "mean_staked"}
    assert "<svg" in (tmp_path / "chart.svg").read_text()
