import pytest

from bot.games.craps.rules.dice import THROWS
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.table import CallWorking, Join, PassDice, TakeDown
from tests.support.pure import TABLE, PureTable
from tests.support.refusals import refused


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
    with refused(cause):
        play(craps, steps[-1:])


FOUR_POINTS = [4, 4, 5, 5, 6, 6, 8, 8]
OTHERS = {
    "put wins on its number, on a come-out too": ([4, "10 put 6", 4, 6], 10, {}),
    "put odds are off on the come-out": ([4, "10 put 6", "50 put odds 6", 4, 7], -10, {}),
    "put odds pay true odds": ([4, "10 put 6", "max put odds 6", 6], 70, {}),
    "buy takes 5% of the stake from a win": ([6, "40 buy 4", 4], 78, {"buy 4": 40}),
    "commission rounds down": ([6, "39 buy 4", 4], 77, {"buy 4": 39}),
    "commission is at least 1": ([6, "1 buy 4", 4], 1, {"buy 4": 1}),
    "a lost buy pays no commission": ([6, "40 buy 4", 7], -40, {}),
    "lay takes 5% of the win, and works on the come-out": (["120 lay 6", 7], 95, {"lay 6": 120}),
    "lay loses on its number": (["120 lay 6", 6], -120, {}),
    "big works on the come-out": (["10 big 8", 8], 10, {"big 8": 10}),
    "a hardway wins as a pair": ([5, "1 hard 4, hard 8", (2, 2), (4, 4)], 16, {"hard 4": 1, "hard 8": 1}),
    "a hardway loses the easy way or to a 7": ([5, "1 hard 4, hard 8", (1, 3), 7], -2, {}),
    "buy and hardways are off on the come-out": (
        ["5 buy 4, hard 4", 7, (2, 2)],
        0,
        {"buy 4": 5, "hard 4": 5},
    ),
    "fire loses with three points, a repeat counting once": (
        ["1 fire", 4, 4, 4, 4, 5, 5, 6, 6, 8, 7],
        -1,
        {},
    ),
    "fire outlives a come-out 7": (["1 fire", *FOUR_POINTS, 7, 9, 7], 24, {}),
    "fire with five points": (["1 fire", *FOUR_POINTS, 9, 9, 4, 7], 249, {}),
    "the sixth point pays fire at once": (["1 fire", *FOUR_POINTS, 9, 9, 10, 10], 999, {}),
    "small pays as soon as it is complete": (["1 small, all", 2, 3, 4, 5, 6], 30, {"all": 1}),
    "tall and all": (["1 tall, all", 12, 11, 10, 9, 8, 6, 5, 4, 3, 2], 180, {}),
    "a come-out 7 loses small, which can then be bet again": (
        ["1 small", 2, 7, "2 small", 3, 4, 5, 6],
        -1,
        {"small": 2},
    ),
    "across": (["64 across"], 0, {f"place {n}": 12 if n in (6, 8) else 10 for n in (4, 5, 6, 8, 9, 10)}),
}


@pytest.mark.parametrize(("steps", "net", "left"), OTHERS.values(), ids=OTHERS)
def test_the_other_bets(craps, steps, net, left):
    assert (play(craps, steps), craps.bets()) == (net, left)


@pytest.mark.parametrize(
    ("bet", "wins"),
    [
        ("1 any seven", {7: 4}),
        ("1 any craps", {2: 7, 3: 7, 12: 7}),
        ("1 aces", {2: 30}),
        ("1 ace deuce", {3: 15}),
        ("1 yo", {11: 15}),
        ("1 boxcars", {12: 30}),
        ("1 hop 3-2", {(2, 3): 15, (3, 2): 15}),
        ("1 hop 4-4", {(4, 4): 30}),
        ("4 horn", {2: 27, 3: 12, 11: 12, 12: 27}),
        ("5 horn high 11", {2: 26, 3: 11, 11: 27, 12: 26}),
        ("5 world", {2: 26, 3: 11, 7: 0, 11: 11, 12: 26}),
        ("2 c&e", {2: 6, 3: 6, 11: 14, 12: 6}),
        ("2 hi-lo", {2: 29, 12: 29}),
    ],
)
def test_one_throw_bets_on_every_throw_below_the_table_minimum(bet, wins):
    for throw in THROWS:
        net = play(PureTable(CRAPS, min_bet=25), [bet, tuple(throw)])
        assert net == wins.get(tuple(throw), wins.get(throw.total, -int(bet.split()[0])))


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["10 put 6"], "put needs one"),
        ([2, "1 fire"], "before a shooter's first throw"),
        ([7, "1 fire"], "before a shooter's first throw"),
        ([2, "1 tall"], "or after a 7"),
        (["1 fire", 7, "1 fire"], "cannot be raised"),
        (["2 lay 10"], "cannot win a whole chip at 1:2, less commission. It takes at least 4"),
        (["30 inside"], "multiples of 22. Try 22 or 44"),
        (["3 hardways"], "multiples of 4. Try 4."),
        (["10 pass", 4, "10 pass odds 6"], "The point is 4"),
    ],
)
def test_the_other_bets_are_refused_at_the_wrong_time_or_size(craps, steps, cause):
    play(craps, steps[:-1])
    with refused(cause):
        play(craps, steps[-1:])


def test_a_side_bet_can_come_down_only_before_its_first_throw(craps):
    play(craps, ["1 small, tall"])
    craps.do(TakeDown("tall"))
    craps.roll(11)
    with refused("under way"):
        craps.do(TakeDown("small"))


def test_a_shooter_who_takes_over_a_point_opens_small_but_not_fire(craps):
    craps.roll(4)
    craps.do(Join(), 2)
    craps.do(PassDice())
    craps.bet(1, "small")
    with refused("on a come-out"):
        craps.bet(1, "fire")


@pytest.mark.parametrize(
    ("before", "on", "working", "after", "net"),
    [
        (["12 place 8"], "place 8", True, [8], 14),
        (["12 place 8"], "place 8", True, ["6 place 8", 7], -18),
        ([4, "12 place 8"], "everything", False, [8, 7], 0),
        (["40 lay 4"], "lay 4", False, [7, 4], 0),
        ([4, "10 come", 9, "40 come odds 9", 4], "come odds 9", True, [9], 70),
        (["10 dp", 4, "60 odds"], "odds", False, [7], 10),
    ],
)
def test_a_bet_can_be_called_on_or_off(craps, before, on, working, after, net):
    play(craps, before)
    craps.do(CallWorking(on, working))
    assert play(craps, after) == net


def test_a_call_ends_with_its_bet_and_line_bets_take_none(craps):
    play(craps, ["12 place 8, pass"])
    with refused("can be called on or off"):
        craps.do(CallWorking("pass", False))
    craps.do(CallWorking("8", True))
    assert play(craps, [7, "12 place 8", 7]) == 0


@pytest.mark.parametrize(
    ("steps", "net"),
    [
        (["10 pass", 7], 10),
        (["10 pass", 11, 7], -10),
        (["10 pass", 2, "max odds", 2], 10 + 180),
        (["10 pass", 3, "max odds", 3], 10 + 90),
        ([4, "10 come", 12, 12], 10),
        ([4, "4 place 2, place 11", 2, 11], 22 + 11),
        ([4, "20 buy 12", "120 lay 2", 12, 7], 119 + 19 - 20),
        (["1 fire", 2, 2, 3, 3, 11, 11, 12, 12, 4, 7], -1),
    ],
)
def test_crapless(craps, steps, net):
    craps.do(Join(rules="crapless"))
    assert play(craps, steps) == net


def test_the_house_multiple_is_what_odds_may_stake_and_dont_odds_may_win():
    table = PureTable(CRAPS, odds_multiple=10)
    play(table, ["5 pass, dp", 5, "max pass odds, dp odds"])
    assert (table.bets()["pass odds"], table.bets()["don't pass odds"]) == (50, 75)


def test_field_triple():
    assert play(PureTable(CRAPS, field_triple=True), ["10 field", 12, "10 field", 2]) == 50
