import unicodedata

import pytest
from PIL import ImageChops

from bot.features.tournaments.podium import Step, draw_podium, drawable
from bot.render.canvas import Canvas, font
from bot.render.palette import WHITE
from tests.render.reading import opened


def podium(name):
    return opened(
        draw_podium(
            "Roulette", [Step(1, name, "900", "WINS 50", "1ST PLACE"), Step(2, "Bob", "100", "", "2ND PLACE")]
        )
    )


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Nguyễn", "Nguyễn"),
        (unicodedata.normalize("NFD", "Nguyễn"), "Nguyễn"),
        ("Дмитрий Ωμέγα", "Дмитрий Ωμέγα"),
        ("\N{MATHEMATICAL BOLD CAPITAL A}nn", "Ann"),
        ("\N{LATIN LETTER SMALL CAPITAL L}\N{LATIN LETTER SMALL CAPITAL U}", ""),
        ("Li 李", ""),
        ("محمد", ""),
        ("Ann 🎲", ""),
        ("Z\u0301\u0316", ""),
        ("\N{HANGUL FILLER}", ""),
    ],
)
def test_a_name_is_drawn_whole_or_not_at_all(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("text", ["ỄỖ", "gjy", "ĩ"])
def test_no_accent_or_tail_is_cut_off(text):
    canvas = Canvas((300, 300), (0, 0, 0), scale=1)
    canvas.text((150, 150), text, 100, WHITE)
    left, top, right, bottom = canvas.finish().getbbox()
    whole = font(100).getmask(text).getbbox()
    assert (right - left, bottom - top) == pytest.approx((whole[2] - whole[0], whole[3] - whole[1]), abs=1)


def test_the_place_stands_in_for_a_name_that_cannot_be_drawn():
    assert podium("Li 李") == podium("W" * 32)
    left, _, right, _ = ImageChops.difference(podium("Li 李"), podium(".")).getbbox()
    assert right - left == pytest.approx(font(30).getlength("1ST PLACE"), abs=6)


def test_a_long_name_keeps_its_last_letter():
    assert podium("Alberto Gonzalez de la Fuente Jr") != podium("Alberto Gonzalez de la Fuente Jn")
