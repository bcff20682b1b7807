from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.games.slots.pictures import Win, slots_machine, slots_spin
from bot.games.slots.pictures.cabinet import REEL_CENTRES
from bot.games.slots.pictures.symbols import SIZE, draw_symbol
from bot.games.slots.rules.reels import STOPS, STRIP, Symbol
from bot.render.canvas import Box
from bot.render.palette import CREAM
from tests.render.reading import frames_of, opened

JACKPOT = Win(10**13, "three sevens pay 10,000:1", (0, 1, 2))
SYMBOLS = {symbol: draw_symbol(symbol) for symbol in Symbol}


def on_the_line(picture, reel):
    return picture.crop(Box.around(REEL_CENTRES[reel], SIZE).pixels())


def differ(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


def symbol_in(square):
    def distance(symbol):
        drawn = Image.alpha_composite(Image.new("RGBA", square.size, CREAM), SYMBOLS[symbol]).convert("RGB")
        return np.asarray(ImageChops.difference(square, drawn)).mean()

    return min(SYMBOLS, key=distance)


def test_every_stop_shows_its_own_symbol_on_the_centre_line():
    for stop in STOPS:
        stops = (stop, (stop + 7) % 20, (stop + 13) % 20)
        picture = opened(slots_machine(stops))
        assert [symbol_in(on_the_line(picture, reel)) for reel in range(3)] == [STRIP[n] for n in stops]


def test_the_reels_stop_from_left_to_right_on_the_result():
    _, *frames = frames_of(slots_spin((7, 19, 0), 10, None))
    squares = [[on_the_line(frame, reel) for frame in frames] for reel in range(3)]
    left, middle, right = (sum(differ(square, seen[-1]) for square in seen) for seen in squares)
    assert 0 < left < middle < right
    assert [symbol_in(seen[-1]) for seen in squares] == ["bar", "cherry", "seven"]


def test_only_the_reels_that_win_are_lit():
    won, lost = (opened(slots_spin((2, 4, 6), 10, win)) for win in (Win(10, "two cherries", (0, 2)), None))
    lit = [differ(on_the_line(won, reel), on_the_line(lost, reel)) for reel in range(3)]
    assert lit == [True, False, True]


def test_a_spin_opens_on_its_last_frame_and_plays_once_in_two_seconds_at_most():
    spin = slots_spin((0, 0, 0), 10**9, JACKPOT)
    first, *_, last = frames_of(spin)
    gif = Image.open(BytesIO(spin))
    *playing, _ = (frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert not differ(first, last)
    assert 1_500 <= sum(playing) <= 2_000
    assert "loop" not in gif.info


@pytest.mark.parametrize("stop", [0, 2, 7, 14])
def test_even_the_largest_win_is_a_small_file(stop):
    assert len(slots_spin((stop,) * 3, 10**9, JACKPOT)) < 300_000
