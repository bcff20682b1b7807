"""What a real table puts into its pictures, and into their alt text."""

from bot.games.craps.rules.table import Thrown
from bot.games.craps.words import scenes as craps_pictures
from tests.render.reading import opened
from tests.support.pure import BOB


def test_alt_text_gives_each_stake_and_its_seat(craps):
    craps.bet(10, "pass")
    craps.bet(25, "pass", by=BOB)
    craps.bet(12, "place 6")
    assert craps_pictures.table_picture(craps.view).alt == (
        "The craps layout, with the puck OFF. "
        "Chips on pass: 10 (seat 1), 25 (seat 2); place 6: 12 (seat 1, off)."
    )


def test_a_crowd_on_one_spot_is_added_up(craps):
    for account in range(1, 7):
        craps.bet(200, "field", by=account)
    assert craps_pictures.table_picture(craps.view).alt.endswith("Chips on field: 1,200 (6 seats).")


def test_a_throw_counts_a_winner_that_stays_up_once_and_dims_a_loser(craps):
    craps.bet(10, "pass")
    craps.roll(4)
    craps.bet(12, "place 6")
    craps.bet(5, "field")
    craps.roll(6)
    picture = craps_pictures.result_picture(craps.event(Thrown), craps.view)
    assert picture.name == "throw.gif"
    assert picture.alt.startswith("The dice show 1 and 5, and the puck is ON 4. Winning spots: number 6,")
    assert picture.alt.endswith("Chips on pass: 10 (seat 1); place 6: 12 (seat 1); field: 5 (seat 1).")
    assert picture.draw.args[-1].lost == {"field"}
    assert opened(picture.draw()).size == (930, 620)
