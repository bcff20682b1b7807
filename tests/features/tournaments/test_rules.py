from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.formats import is_decided
from bot.core.settings import Rules
from bot.core.table import Contest, Seat, Table
from bot.features.tournaments.rules import Tier, prizes, standings


def table_with(stacks, played=10, rounds_bet=None, min_bet=1):
    """Accounts are 1, 2, 3 and so on, in the order of entry. Each bet in the first `rounds_bet` rounds."""
    bet_in = dict.fromkeys(range(1, len(stacks) + 1), played) | (rounds_bet or {})
    seats = tuple(
        Seat(number=n, account=n, idle_at=0, net=stack - 1_000, rounds_bet=bet_in[n], last_bet_in=bet_in[n])
        for n, stack in enumerate(stacks, 1)
    )
    terms = Contest(id=1, rounds=10, stack=1_000, played=played)
    return Table(
        rules=Rules(name="standard", min_bet=min_bet, max_bet=1_000),
        closes_at=0,
        seats=seats,
        contest=terms,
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
def test_the_pot_is_shared_by_place_and_what_is_decided_goes_to_the_earliest_winner(stacks, pot, won):
    assert prizes(standings(table_with(stacks)), pot) == won


@given(st.lists(st.integers(0, 4), min_size=1, max_size=12), st.integers(0, 10**15))
def test_the_prizes_add_up_to_the_pot_and_only_rounding_lifts_a_smaller_stack(stacks, pot):
    won = prizes(standings(table_with(stacks)), pot)
    assert sum(won.values()) == pot
    for account, prize in won.items():
        ahead = [other for other, stack in enumerate(stacks, 1) if stack > stacks[account - 1]]
        assert all(won[other] > prize - len(stacks) for other in ahead)


def test_places_go_to_regulars_then_to_others_with_chips_then_to_the_bust_then_to_those_who_never_bet():
    table = table_with([1_000, 0, 0, 5_000, 10, 20], rounds_bet={1: 0, 2: 1, 3: 9, 4: 4, 5: 5})
    assert places(table) == [(1, 6), (2, 5), (3, 4), (4, 3), (5, 2), (6, 1)]
    tiers = [Tier.REGULAR, Tier.REGULAR, Tier.SELDOM, Tier.BUST, Tier.BUST, Tier.NEVER_BET]
    assert [one.tier for one in standings(table)] == tiers


@pytest.mark.parametrize(("bettors", "won"), [(1, {1: 100}), (2, {2: 70, 1: 30}), (3, {3: 50, 2: 30, 1: 20})])
def test_the_prize_of_whoever_never_bet_goes_to_first_place(bettors, won):
    table = table_with([1, 2, 3, 1_000, 1_000, 1_000], rounds_bet=dict.fromkeys(range(bettors + 1, 7), 0))
    assert prizes(standings(table), 100) == won


def test_one_who_was_taken_out_has_no_place():
    table = table_with([9, 5, 5])
    table = replace(table, seats=(replace(table.seats[0], is_out=True), *table.seats[1:]))
    assert places(table) == [(1, 2), (1, 3)]


@pytest.mark.parametrize(
    ("stacks", "played", "over"),
    [([1, 1, 0], 9, False), ([1, 1, 0], 10, True), ([1, 0, 0], 1, True), ([0, 0], 1, True)],
)
def test_it_ends_after_the_last_round_or_with_at_most_one_player_who_has_chips(stacks, played, over):
    assert is_decided(table_with(stacks, played)) == over


def test_it_goes_on_while_the_only_entrant_with_chips_has_not_bet():
    assert not is_decided(table_with([1_000, 0], played=1, rounds_bet={1: 0}))


def test_a_stack_below_the_minimum_bet_counts_as_no_chips():
    table = table_with([50, 0, 100], played=5, rounds_bet={1: 1}, min_bet=100)
    assert is_decided(table)
    assert places(table) == [(1, 3), (2, 2), (3, 1)]
