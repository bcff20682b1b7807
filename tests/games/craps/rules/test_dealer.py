import pytest

from bot.core.actions import Leave
from bot.core.refusal import Refusal
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.table import Join, PassDice, Ready, Roll, TakeDown
from tests.support.pure import ANN, BOB, CAT, PureTable, dice
from tests.support.refusals import refused


@pytest.fixture
def trio(craps):
    craps.do(Join())
    craps.do(Join(shoot=False), BOB)
    craps.do(Join(), CAT)
    return craps


def test_a_throw_at_an_empty_table_opens_it_and_needs_no_bet(craps):
    craps.roll(4)
    assert (craps.table.turn, craps.table.point) == (ANN, 4)


def test_only_the_shooter_throws(trio):
    with pytest.raises(Refusal) as refusal:
        trio.do(Roll(), CAT)
    assert refusal.value.facts["player"] == ANN


def test_the_dice_move_only_on_a_seven_out_and_pass_over_those_who_will_not_shoot(trio):
    trio.roll(2, 7, 4, 4, 5)
    assert trio.table.turn == ANN
    trio.roll(7)
    assert trio.table.turn == CAT
    trio.roll(5, 7)
    assert trio.table.turn == ANN


def test_a_lone_shooter_keeps_the_dice(craps):
    craps.roll(4, 7)
    assert (craps.table.turn, craps.table.hand) == (ANN, 0)


def test_with_no_shooter_whoever_throws_takes_the_dice(craps):
    craps.do(Join(shoot=False))
    assert craps.table.turn is None
    craps.roll(4)
    assert craps.table.turn == ANN


@pytest.mark.parametrize("command", [PassDice(), Leave(), Join(shoot=False)])
def test_the_shooter_can_give_up_the_dice_and_the_point_stays(trio, command):
    trio.roll(4)
    trio.do(command)
    assert (trio.table.turn, trio.table.point) == (CAT, 4)


def test_dice_passed_to_nobody_lie_free(craps):
    craps.do(Join())
    craps.do(PassDice())
    assert craps.table.turn is None


def test_a_seven_out_that_breaks_the_shooter_moves_the_dice_once(trio):
    trio.do(Join(), BOB)
    trio.bet("all", "pass")
    trio.roll(4, 7)
    assert trio.table.turn == BOB


def test_the_dice_wait_exactly_ten_seconds(trio):
    trio.roll(4)
    trio.queue = [dice(4)]
    trio.wait(9)
    with refused("Throw <t:10:R>"):
        trio.do(Roll())
    trio.wait(1)
    trio.do(Roll())
    assert trio.table.played == 2


def test_the_wait_ends_when_every_other_active_seat_is_ready_and_comes_back_after_the_throw(trio):
    trio.roll(4)
    trio.queue = [dice(5)]
    trio.do(Ready(), BOB)
    with refused("dice wait"):
        trio.do(Roll())
    trio.do(Ready(), CAT)
    trio.do(Roll())
    with refused("dice wait"):
        trio.do(Roll())


def test_an_idle_shooter_loses_the_dice_and_is_not_willing_until_their_next_command(trio):
    trio.bet(10, "pass")
    trio.roll(4)
    trio.wait(59)
    assert trio.table.turn == ANN
    trio.wait(1)
    assert (trio.table.turn, trio.table.point, trio.bets()) == (CAT, 4, {"pass": 10})
    trio.wait(100)
    assert trio.table.turn == CAT
    trio.do(Ready())
    trio.wait(60)
    assert trio.table.turn == ANN


def test_the_shooters_minute_starts_when_someone_begins_to_wait(craps):
    craps.roll(4)
    craps.wait(100)
    craps.do(Join(), BOB)
    assert (craps.table.turn, craps.deadline) == (ANN, 160)


def test_shooter_must_bet_asks_for_a_line_bet_on_the_come_out_only():
    table = PureTable(CRAPS, shooter_must_bet=True)
    table.bet(5, "field")
    with refused("needs a line bet"):
        table.roll(4)
    table.bet(5, "dp")
    table.roll(4)
    table.do(TakeDown("dp"))
    table.roll(5)
    assert table.table.played == 2
