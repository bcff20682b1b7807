import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli import main


def croupier(*arguments):
    return CliRunner().invoke(main, arguments)


def test_odds():
    assert "House edge: 1.52% (1/66)" in croupier("odds", "craps", "place", "6").stdout
    assert croupier("odds", "roulette", "--rules", "american").stdout.endswith(
        "7.89% (3/38): top line (6:1)\n"
    )


def test_a_seeded_simulation_repeats_and_saves_its_chart(tmp_path):
    command = ("simulate", "craps", "don't pass", "--rounds", "20k", "--seed", "7")
    result = croupier(*command, "--plot", str(tmp_path / "chart.png"))
    assert "20,000 rounds" in result.stdout
    assert result.stdout == croupier(*command).stdout
    with Image.open(tmp_path / "chart.png") as chart:
        assert chart.format == "PNG"


def test_a_house_rule_or_a_payout_can_be_tried():
    assert "0.731096%" in croupier("odds", "blackjack", "--house-rule", "dealer_hits_soft_17=on").stdout
    assert "(6/37)" in croupier("odds", "roulette", "17", "--pays", "straight=30:1").stdout


def test_a_main_bet_need_not_be_named():
    assert "exact 0.511734%" in croupier("simulate", "blackjack", "--rounds", "100").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds craps pss", "Did you mean `pass`"),
        ("odds craps --rules french", "standard and crapless"),
        ("odds blackjack --house-rule surrender=on", "has dealer_hits_soft_17"),
        ("odds blackjack --house-rule dealer_hits_soft_17=maybe", "`off`"),
        ("odds blackjack --pays 6:5", "Put ="),
        ("odds blackjack insurence", "Did you mean `insurance`"),
        ("simulate craps", "Name the bet"),
        ("simulate craps pass --rounds 1b", "1 to 100,000,000"),
        ("simulate craps pass --plot nowhere/chart.png", "no folder"),
        ("simulate craps pass --plot chart.doc", ".png"),
    ],
)
def test_bad_input_exits_with_its_cause(arguments, cause):
    result = croupier(*arguments.split())
    assert (result.exit_code > 0, cause in result.stderr) == (True, True)
