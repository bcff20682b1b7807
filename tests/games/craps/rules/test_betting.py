import pytest

from bot.core.actions import Leave, Rebet, Undo
from bot.core.refusal import Refusal
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.table import Join, NotRebet, Press, TakeDown
from tests.support.pure import BOB, PureTable
from tests.support.refusals import refused


@pytest.fixture
def busy(craps):
    """The point is 4, and Ann has one of everything."""
    craps.bet(10, "pass, dp")
    craps.roll(4)
    craps.bet(10, "come, dc")
    craps.roll(9)
    craps.bet(12, "pass odds, dp odds, come odds 9, dc odds 9, come, dc, 6, field")
    return craps


def test_everything_comes_down_but_the_locked_bets(busy):
    busy.do(TakeDown("Everything"))
    assert (busy.bets(), busy.wallet()) == ({"pass": 10, "come 9": 10}, 980)
    with refused("Nothing of yours can come down"):
        busy.do(TakeDown("everything"))


@pytest.mark.parametrize("on", ["pass", "come 9", "field, pass"])
def test_a_bet_on_its_number_is_locked(busy, on):
    with refused("stays until the dice decide"):
        busy.do(TakeDown(on))


def test_odds_come_down_with_their_flat_bet(busy):
    busy.do(TakeDown("don't come 9"))
    assert "don't come odds 9" not in busy.bets()
    busy.do(TakeDown("don't pass", "9"))
    assert (busy.bets()["don't pass"], busy.bets()["don't pass odds"]) == (1, 6)


@pytest.mark.parametrize(
    ("amount", "left"), [("5", 7), ("half", 6), ("25%", 9), ("all", None), ("max", None)]
)
def test_part_of_a_bet_can_come_down(busy, amount, left):
    busy.do(TakeDown("place 6", amount))
    assert busy.bets().get("place 6") == left


@pytest.mark.parametrize(
    ("on", "amount", "cause"),
    [
        ("6", "13", "You have 12 on place 6"),
        ("6", "8", "under its minimum of 5"),
        ("8", None, "You have `place 6`"),
    ],
)
def test_a_take_down_that_cannot_be_done_is_refused(on, amount, cause):
    table = PureTable(CRAPS, min_bet=5)
    table.bet(12, "6")
    with refused(cause):
        table.do(TakeDown(on, amount))


def test_leaving_returns_what_is_free_and_lets_the_rest_ride(busy):
    busy.do(Join(), BOB)
    busy.do(Leave())
    assert set(busy.bets()) == {
        *("pass", "don't pass", "come 9", "don't come 9"),
        *("pass odds", "don't pass odds", "come odds 9", "don't come odds 9"),
    }
    before = busy.wallet()
    busy.roll(4)
    assert busy.wallet() - before == 20 + 12 + 24


def test_undo_stops_at_the_last_throw(craps):
    craps.bet(12, "6")
    craps.roll(4)
    craps.bet(6, "6")
    craps.do(Undo())
    assert craps.bets() == {"place 6": 12}
    with pytest.raises(Refusal):
        craps.do(Undo())


def test_undo_never_returns_chips_that_have_come_down_already(craps):
    craps.bet(12, "6")
    craps.do(TakeDown("6", "6"))
    craps.do(Undo())
    assert (craps.wallet(), craps.bets()) == (1000, {})


def test_half_of_everything_passes_over_a_bet_that_cannot_be_halved(craps):
    craps.bet(1, "dp")
    craps.bet(12, "6")
    craps.do(TakeDown("everything", "half"))
    assert craps.bets() == {"don't pass": 1, "place 6": 6}


def test_a_press_doubles_or_adds_and_can_be_undone(craps):
    craps.bet(22, "inside")
    craps.do(Press("6, 8"))
    craps.do(Press("inside", "22"))
    assert list(craps.bets().values()) == [10, 18, 18, 10]
    craps.do(Undo())
    assert list(craps.bets().values()) == [5, 12, 12, 5]


@pytest.mark.parametrize(
    ("on", "amount", "cause"),
    [
        ("8", None, "no bet on place 8"),
        ("8", "6", "no bet on place 8"),
        ("dp", None, "come-out"),
        ("pass odds", "19", "is 30"),
    ],
)
def test_a_press_needs_a_bet_that_is_up_and_can_be_raised(busy, on, amount, cause):
    with refused(cause):
        busy.do(Press(on, amount))


def test_rebet_makes_what_is_legal_and_lists_the_rest(busy):
    busy.roll(9)
    busy.do(TakeDown("everything"))
    busy.do(Rebet())
    assert busy.bets() == {
        "pass": 10,
        "come 9": 12,
        "come": 10,
        "don't come": 10,
        "come odds 9": 12,
        "field": 12,
    }
    assert busy.event(NotRebet).names == ("don't come odds 9",)


def test_rebet_remembers_the_last_throw_only(craps):
    craps.bet(5, "field")
    craps.roll(4, 5)
    with refused("took down no bet"):
        craps.do(Rebet())


def test_a_rebet_that_cannot_be_paid_for_places_nothing(craps):
    craps.bet(400, "field, yo")
    craps.roll(5)
    with refused("takes 800"):
        craps.do(Rebet())
