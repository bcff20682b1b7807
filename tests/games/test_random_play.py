"""Random games. PureTable checks on every action that the chips held equal the live bets."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.actions import Close, Join, Leave, Move, PlaceBets, Rebet, Resume, Stay, Undo, Void
from bot.core.chips import HOUSE
from bot.core.refusal import Refusal
from bot.games.blackjack.rules import table as blackjack
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.craps.rules import rule_sets as craps_rules
from bot.games.craps.rules import table as craps
from bot.games.craps.rules.game import CRAPS
from bot.games.roulette.rules import rule_sets as roulette_rules
from bot.games.roulette.rules import table as roulette
from bot.games.roulette.rules.game import ROULETTE
from bot.store.documents import read_table, seat_json, table_json
from tests.support.pure import TABLE, PureTable

PLAYERS = range(1, 7)
players = st.sampled_from([1, 1, 1, 2, 2, *PLAYERS])
amounts = st.sampled_from(["1", "5", "12", "60", "500", "half", "all", "max"])
maybe = st.none() | amounts


def bets(*names):
    return st.lists(st.sampled_from(names), min_size=1, max_size=2).map(", ".join)


wheel_bets = bets(
    "red", "even", "17", "3/4", "street 4-6", "first four", "dozen 2", "00", "voisins", "finale 0"
)
dice_bets = bets("put 6", "put odds 6", "lay 4", "buy 10", "hard 8", "horn", "fire", "small", "all") | bets(
    "pass", "dp", "come", "dc", "odds", "come odds", "dc odds", "dc 6", "6", "4", "field"
)
COMMANDS = {
    ROULETTE: [
        st.builds(
            roulette.Join,
            maybe,
            st.sampled_from(list(roulette_rules.RULE_SETS)),
            st.none() | st.sampled_from(roulette.Mode),
        ),
        st.builds(PlaceBets, amounts, wheel_bets),
        st.builds(PlaceBets, st.just("36"), wheel_bets),
        st.just(roulette.Spin()),
        st.sampled_from([roulette.Clear(), Rebet()]),
    ],
    CRAPS: [
        st.builds(craps.Join, maybe, st.sampled_from(list(craps_rules.RULE_SETS)), st.booleans()),
        st.builds(PlaceBets, amounts, dice_bets),
        st.builds(PlaceBets, st.just("20"), dice_bets),
        st.builds(craps.TakeDown, dice_bets | st.just("everything"), maybe),
        st.builds(craps.Press, dice_bets, maybe),
        st.builds(craps.CallWorking, st.just("everything"), st.none() | st.booleans()),
        st.just(craps.Roll()),
        st.sampled_from([craps.Ready(), craps.PassDice(), Rebet()]),
    ],
    BLACKJACK: [
        st.builds(Join, maybe),
        st.builds(PlaceBets, amounts, st.just("blackjack")),
        st.builds(blackjack.Deal, maybe),
        st.sampled_from(list(BLACKJACK.moves.values())),
        st.builds(blackjack.Choose, st.sampled_from(blackjack.Option)),
    ],
}


def steps(game):
    moves = [
        st.builds(Move, players, c) for c in [*COMMANDS[game], st.sampled_from([Stay(), Undo(), Leave()])]
    ]
    other = st.sampled_from(
        [
            10,
            10,
            10,
            10,
            30,
            60,
            60,
            300,
            600,
            Resume(),
            Void({1}),
            Void({2}, eject=True),
            Void(set(PLAYERS)),
            Close(),
        ]
    )
    return st.lists(st.one_of(*moves, other), min_size=40, max_size=100)


@pytest.mark.parametrize("game", COMMANDS, ids=lambda game: game.name)
def test_chips_are_conserved_and_no_table_sticks(game):
    house_won = []

    @settings(max_examples=100)
    @given(taken=steps(game), seed=st.integers(0, 2**32), min_bet=st.sampled_from([1, 5]))
    def play_one(taken, seed, min_bet):
        table = PureTable(game, random.Random(seed), min_bet=min_bet, max_bet=700)
        play_out(game, table, taken)
        house_won.append(table.moved[HOUSE])

    play_one()
    assert sum(won > 0 for won in house_won) >= 5
    assert sum(won < 0 for won in house_won) >= 5


def play_out(game, table, taken):
    for step in taken:
        if isinstance(step, int):
            table.wait(step)
        elif not table.over or (isinstance(step, Move) and step.command.opens_table):
            with suppress(Refusal):
                table.act(step)
        assert sum(map(table.wallet, PLAYERS)) + table.moved[TABLE] + table.moved[HOUSE] == 6000
        if not table.over:
            assert table.table.active_seats
            assert table.table.turn is None or table.seat(table.table.turn).active
    if table.table:
        seats = [seat_json(seat) for seat in table.table.seats]
        assert read_table(game.table_type, table_json(table.table), seats) == table.table
    table.wait(1200)
    assert (table.over, table.moved[TABLE]) == (True, 0)
