import pytest

from bot.core.actions import Leave, Undo
from bot.core.refusal import Refusal
from bot.games.craps.game import CRAPS
from bot.games.craps.table import Join, TakeDown
from tests.support.pure import BOB, PureTable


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
    with pytest.raises(Refusal, match="Nothing of yours can come down"):
        busy.do(TakeDown("everything"))


@pytest.mark.parametrize("on", ["pass", "come 9", "field, pass"])
def test_a_bet_on_its_number_is_locked(busy, on):
    with pytest.raises(Refusal, match="stays until the dice decide"):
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
    with pytest.raises(Refusal, match=cause):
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
