from fractions import Fraction
from io import BytesIO

import pytest
from PIL import Image

from bot.core.settings import GuildSettings
from bot.odds.simulator import CHUNK, simulate
from bot.render.odds_chart import draw_chart
from bot.text.odds.figures import run_lines
from tests.support.pure import GAMES


def run(game, bet, rounds, seed=1, rule_set=None, **options):
    model = GAMES[game].model(GuildSettings(), rule_set)
    return simulate(model, model.parse(bet), rounds, seed, **options)


@pytest.mark.parametrize(
    ("game", "bet", "rule_set"),
    [
        *(("craps", bet, None) for bet in ("pass", "dc", "odds", "field", "inside", "fire")),
        ("craps", "pass", "crapless"),
        ("roulette", "red", "prison"),
        ("roulette", "voisins", None),
    ],
)
def test_every_result_comes_about_as_often_as_it_should(game, bet, rule_set):
    played = run(game, bet, 300_000, rule_set=rule_set)
    assert (played.rounds, set(played.results)) == (300_000, set(played.odds.chances))
    for net, chance in played.odds.chances.items():
        assert abs(played.results[net] - 300_000 * chance) < 4.5 * (300_000 * chance) ** 0.5


def test_the_rounds_figures_come_from_the_same_dice_as_the_bets():
    played = run("craps", "pass", 200_000)
    assert played.results[Fraction(1)] == played.calls["natural"] + played.calls["point made"]
    assert played.throws / 200_000 == pytest.approx(557 / 165, abs=0.03)
    assert played.averages[-1] == (200_000, pytest.approx(-float(played.edge)))


def test_about_19_runs_in_20_end_inside_the_band():
    runs = [run("roulette", "red", 400, seed) for seed in range(150)]
    assert 133 <= sum(abs(r.edge - r.odds.edge) <= r.margin(400) for r in runs) <= 149


def test_a_seed_repeats_a_run_and_no_chunk_passes_its_size():
    sizes = []
    assert run("roulette", "17", 3_000_000, progress=sizes.append) == run("roulette", "17", 3_000_000)
    assert (sum(sizes), max(sizes)) == (3_000_000, CHUNK)


@pytest.mark.parametrize("rounds", [1, 2, 150])
def test_even_a_tiny_run_has_words_and_a_chart(rounds):
    played = run("craps", "pass", rounds)
    assert "exact **1.41%**" in run_lines(played)[0]
    assert Image.open(BytesIO(draw_chart(played))).format == "PNG"


def test_a_run_too_short_for_its_rarest_result_says_that_the_band_is_rough():
    assert "only rough" in run_lines(run("craps", "fire", 1_000))[1]
    assert "in 20" in run_lines(run("craps", "pass", 1_000))[1]
