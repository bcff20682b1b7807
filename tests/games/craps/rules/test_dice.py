from collections import Counter

import pytest

from bot.games.craps.rules.dice import THROWS, USUAL_POINTS, Call, Throw, call_of, point_after
from bot.games.craps.rules.table import Thrown
from tests.support.pure import dice


def test_each_die_shows_each_of_six_faces_equally_often():
    for die in (0, 1):
        assert Counter(throw[die] for throw in THROWS) == dict.fromkeys(range(1, 7), 6)


def test_a_throw_is_the_sum_of_two_independent_dice():
    ways = Counter(throw.total for throw in set(THROWS))
    assert [ways[total] for total in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert (Throw(4, 4).is_hard, Throw(3, 5).is_hard) == (True, False)


@pytest.mark.parametrize(
    ("point", "totals", "call"),
    [
        (None, [7, 11], Call.NATURAL),
        (None, [2, 3, 12], Call.CRAPS),
        (None, [4, 5, 6, 8, 9, 10], Call.POINT_SET),
        (6, [6], Call.POINT_MADE),
        (6, [7], Call.SEVEN_OUT),
        (6, [2, 3, 4, 5, 8, 9, 10, 11, 12], Call.NO_DECISION),
    ],
)
def test_the_call_and_the_next_point(point, totals, call):
    for total in totals:
        assert call_of(point, dice(total), USUAL_POINTS) is call
        after = {Call.POINT_SET: total, Call.NO_DECISION: point}.get(call)
        assert point_after(point, dice(total), USUAL_POINTS) == after


def test_a_round_lists_its_own_throws(craps):
    craps.roll(11, 6, 8, 7)
    assert craps.event(Thrown).round == (6, 8, 7)
    craps.roll(2)
    assert craps.event(Thrown).round == (2,)
