"""What a real table puts into its pictures, and into their alt text."""

from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Spun
from bot.games.roulette.words import scenes as roulette_pictures
from tests.support.pure import PureTable


def test_a_stake_in_prison_says_so():
    roulette = PureTable(ROULETTE, roulette_rules="prison")
    roulette.bet(10, "red")
    roulette.spin(0)
    assert roulette_pictures.result_picture(roulette.event(Spun), roulette.view).alt == (
        "The ball lands on 0, green. Winning spots: straight 0. Chips on red: 10 (seat 1, in prison)."
    )


def test_a_picture_has_equal_arguments_until_its_chips_change(roulette):
    roulette.bet(10, "red")
    first, again = (roulette_pictures.table_picture(roulette.view).draw.args for _ in range(2))
    roulette.bet(10, "red")
    assert first == again
    assert first != roulette_pictures.table_picture(roulette.view).draw.args
