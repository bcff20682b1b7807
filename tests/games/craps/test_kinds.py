import pytest

from bot.core.chips import TABLE
from bot.core.refusal import Refusal


def play(craps, steps):
    """A string is "amount bet"; anything else is thrown. Returns what Ann is up, stakes included."""
    for step in steps:
        if isinstance(step, str):
            craps.bet(*step.split(" ", 1))
        else:
            craps.roll(step)
    return craps.wallet() + craps.moved[TABLE] - 1000


LINE = {
    "pass wins on a natural 7": (["10 pass", 7], 10),
    "pass wins on a natural 11": (["10 pass", 11], 10),
    "pass loses on craps": (["10 pass", 2, "10 pass", 3, "10 pass", 12], -30),
    "pass wins on its point whatever comes between": (["10 pass", 6, 2, 11, 8, 6], 10),
    "pass loses on a seven-out": (["10 pass", 6, 7], -10),
    "don't pass wins on 2 and 3": (["10 dp", 2, "10 dp", 3], 20),
    "don't pass is returned on 12": (["10 dp", 12], 0),
    "don't pass loses on a natural": (["10 dp", 7, "10 dp", 11], -20),
    "don't pass wins on a seven-out": (["10 dp", 9, 12, 7], 10),
    "don't pass loses on the point": (["10 dp", 9, 9], -10),
    "come wins on the seven-out right after it": ([4, "10 come", 7], 10),
    "come loses on craps": ([4, "10 come", 12], -10),
    "come wins on its number during a come-out": ([4, "10 come", 6, 4, 6], 10),
    "come loses to a come-out 7": ([4, "10 come", 6, 4, 7], -10),
    "don't come is returned on 12": ([4, "10 dc", 12], 0),
    "don't come wins on a come-out 7": ([4, "10 dc", 6, 4, 7], 10),
    "don't come loses on its number": ([4, "10 dc", 6, 6], -10),
    "pass odds lose with the flat bet": (["10 pass", 4, "30 odds", 7], -40),
    "don't pass odds lose with the flat bet": (["10 dp", 4, "60 odds", 4], -70),
    "come odds win during a point": ([4, "10 come", 9, "40 come odds 9", 9], 70),
    "come odds lose on a seven-out": ([4, "10 come", 9, "40 come odds 9", 7], -50),
    "come odds return on a come-out seven": ([4, "10 come", 9, "40 come odds 9", 4, 7], -10),
    "come odds return unpaid on a come-out hit": ([4, "10 come", 9, "40 come odds 9", 4, 9], 10),
    "don't come odds work on the come-out": ([4, "10 dc", 9, "60 dc odds 9", 4, 7], 50),
    "odds round down": (["10 pass", 5, "5 odds", 5], 17),
}


@pytest.mark.parametrize(("steps", "net"), LINE.values(), ids=LINE)
def test_line_bets_and_odds(craps, steps, net):
    assert (play(craps, steps), craps.bets()) == (net, {})


@pytest.mark.parametrize(("point", "most"), [(4, 30), (5, 40), (6, 50), (8, 50), (9, 40), (10, 30)])
def test_full_odds_always_win_six_times_the_flat_bet(craps, point, most):
    play(craps, ["10 pass", point, "max odds"])
    assert craps.bets()["pass odds"] == most
    assert play(craps, [point]) == 10 + 60


@pytest.mark.parametrize(("point", "wins"), [(4, 30), (5, 40), (6, 50), (8, 50), (9, 40), (10, 30)])
def test_dont_odds_go_to_six_times_the_flat_bet(craps, point, wins):
    assert play(craps, ["10 dp", point, "max odds", 7]) == 10 + wins


def test_odds_are_not_bound_by_the_table_limits(craps):
    craps.set_wallet(1, 10**7)
    play(craps, ["max pass", 6, "max odds"])
    assert craps.bets() == {"pass": 10**6, "pass odds": 5 * 10**6}


@pytest.mark.parametrize(("number", "wins"), [(4, 54), (5, 42), (6, 35), (8, 35), (9, 42), (10, 54)])
def test_a_place_bet_pays_and_stays_up_until_a_seven(craps, number, wins):
    assert play(craps, [number, f"30 place {number}", number]) == wins
    assert play(craps, [7, number]) == wins, "It is off on the come-out"
    assert (play(craps, [7]), craps.bets()) == (wins - 30, {})


def test_the_field(craps):
    nets = []
    for total in range(2, 13):
        before = craps.wallet()
        play(craps, ["10 field", total])
        nets.append(craps.wallet() - before)
    assert nets == [20, 10, 10, -10, -10, -10, -10, 10, 10, 10, 20]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([4, "10 pass"], "`come` plays the same"),
        (["10 dp", 4, "10 dp"], "only on the come-out"),
        (["10 come"], "`pass` plays the same"),
        (["10 dc"], "no point yet"),
        ([4, "10 dc", 6, "10 don't come 6"], "cannot be raised"),
        (["10 pass", "10 odds"], "Odds go behind"),
        (["10 pass", "10 pass odds"], "Odds go behind"),
        ([4, "10 come", 6, "10 come odds 8"], "come bet on 8"),
        (["10 pass", 4, "20 odds", "11 odds"], "is 30, and you have 20"),
        (["10 dp", 4, "1 odds"], "cannot win a whole chip at 1:2. It takes at least 2"),
        (["10 pass", "10 dp", 4, "10 odds"], "`pass odds` or `don't pass odds`"),
    ],
)
def test_a_bet_at_the_wrong_time_or_size_is_refused(craps, steps, cause):
    play(craps, steps[:-1])
    with pytest.raises(Refusal, match=cause):
        play(craps, steps[-1:])
