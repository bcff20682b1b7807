from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.settings import Rules
from bot.core.table import Seat, Table, TournamentTerms
from bot.core.tournaments import is_over, prizes, standings


def table_with(stacks, played=10, rounds_bet=None, min_bet=1):
    """Accounts are 1, 2, 3 and so on, in the order of entry."""
    seats = tuple(
        Seat(number=n, account=n, idle_at=0, net=stack - 1_000, rounds_bet=(rounds_bet or {}).get(n, played))
        for n, stack in enumerate(stacks, 1)
    )
    terms = TournamentTerms(id=1, rounds=10, stack=1_000, played=played)
    return Table(
        rules=Rules(name="standard", min_bet=min_bet, max_bet=1_000),
        closes_at=0,
        seats=seats,
        tournament=terms,
    )


def places(table):
    return [(one.place, one.account) for one in standings(table)]


@pytest.mark.parametrize(
    ("stacks", "pot", "won"),
    [
        ([5, 9], 100, {2: 100}),
        ([1, 2, 3, 4, 5], 100, {5: 100}),
        ([1, 2, 3, 4, 5, 6], 100, {6: 50, 5: 30, 4: 20}),
        ([1, 2, 3, 4, 5, 6], 99, {6: 49, 5: 29, 4: 21}),
        ([1, 9, 9], 101, {2: 51, 3: 50}),
        ([1, 2, 3, 4, 9, 9], 100, {5: 40, 6: 40, 4: 20}),
        ([1, 2, 3, 7, 7, 9], 100, {6: 50, 4: 25, 5: 25}),
        ([1, 7, 7, 7, 8, 9], 100, {6: 50, 5: 30, 2: 8, 3: 6, 4: 6}),
        ([0] * 6, 100, {1: 20, 2: 16, 3: 16, 4: 16, 5: 16, 6: 16}),
        ([5, 9], 0, {2: 0}),
    ],
)
def test_the_pot_is_shared_by_place_and_what_is_over_goes_to_the_earliest_winner(stacks, pot, won):
    assert prizes(standings(table_with(stacks)), pot) == won


@given(st.lists(st.integers(0, 4), min_size=1, max_size=12), st.integers(0, 10**15))
def test_the_prizes_add_up_to_the_pot_and_only_rounding_lifts_a_smaller_stack(stacks, pot):
    won = prizes(standings(table_with(stacks)), pot)
    assert sum(won.values()) == pot
    for account, prize in won.items():
        ahead = [other for other, stack in enumerate(stacks, 1) if stack > stacks[account - 1]]
        assert all(won[other] > prize - len(stacks) for other in ahead)


def test_whoever_has_chips_and_bet_in_under_half_of_the_rounds_ranks_below_even_the_broke():
    table = table_with([5_000, 10, 0, 20], rounds_bet={1: 4, 2: 5, 3: 1})
    assert places(table) == [(1, 4), (2, 2), (3, 3), (4, 1)]
    assert [one.sat_out for one in standings(table)] == [False, False, False, True]


def test_one_who_was_taken_out_has_no_place():
    table = table_with([9, 5, 5])
    table = replace(table, seats=(replace(table.seats[0], is_out=True), *table.seats[1:]))
    assert places(table) == [(1, 2), (1, 3)]


@pytest.mark.parametrize(
    ("stacks", "played", "over"),
    [([1, 1, 0], 9, False), ([1, 1, 0], 10, True), ([1, 0, 0], 1, True), ([0, 0], 1, True)],
)
def test_it_ends_after_the_last_round_or_with_at_most_one_player_who_has_chips(stacks, played, over):
    assert is_over(table_with(stacks, played)) == over


def test_a_stack_below_the_minimum_bet_neither_keeps_it_going_nor_ranks_last_for_not_betting():
    table = table_with([50, 0, 100], played=5, rounds_bet={1: 1}, min_bet=100)
    assert is_over(table)
    assert places(table) == [(1, 3), (2, 1), (3, 2)]
