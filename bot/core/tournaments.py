"""A tournament's rules: when it ends, who is ahead, and how its pot is shared."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from bot.core.table import SEAT_IDLE_SECONDS, Seat, Table, TournamentTerms

FEWEST_ENTRANTS = 2
PODIUM_FROM = 6
"""With this many entrants, the first three are paid. With fewer, the winner takes all."""
PODIUM = (Fraction(50, 100), Fraction(30, 100), Fraction(20, 100))


class Standing(NamedTuple):
    place: int
    """Those who tie share one."""
    account: int
    seat: int
    stack: int
    """With the chips at stake."""
    sat_out: bool
    """Whether they rank last, for having chips and betting in under half of the rounds."""


def seat_entrants(
    table: Table[Any], terms: TournamentTerms, accounts: Sequence[int], now: float
) -> Table[Any]:
    """An empty table made into a tournament's, with seats in the order of entry."""
    seats = tuple(
        Seat[Any](number=number, account=account, idle_at=now + SEAT_IDLE_SECONDS)
        for number, account in enumerate(accounts, 1)
    )
    return replace(table, tournament=terms, seats=seats)


def is_over(table: Table[Any]) -> bool:
    """Asked after each round. A stack below the minimum bet is as good as none."""
    assert table.tournament is not None
    return table.tournament.played >= table.tournament.rounds or len(table.seats_in_play) <= 1


def standings(table: Table[Any]) -> list[Standing]:
    """How a tournament would end now, best first. Those who tie are in the order of entry."""
    terms = table.tournament
    assert terms is not None

    def merit(seat: Seat[Any]) -> tuple[bool, int]:
        stack = terms.stack + seat.net
        return stack < table.rules.min_bet or 2 * seat.rounds_bet >= terms.played, stack

    ranked = sorted((seat for seat in table.seats if not seat.is_out), key=merit, reverse=True)
    merits = [merit(seat) for seat in ranked]
    return [
        Standing(merits.index((took_part, stack)) + 1, seat.account, seat.number, stack, not took_part)
        for seat, (took_part, stack) in zip(ranked, merits, strict=True)
    ]


def shares(entrants: int) -> tuple[Fraction, ...]:
    """What part of the pot goes to each place that is paid."""
    return PODIUM if entrants >= PODIUM_FROM else (Fraction(1),)


def prizes(ranked: Sequence[Standing], pot: int) -> dict[int, int]:
    """By account, for those whose place is paid. They add up to the pot."""
    paid, won = shares(len(ranked)), {}
    winners = [standing for standing in ranked if standing.place <= len(paid)]
    for standing in winners:
        tied = sum(other.place == standing.place for other in winners)
        won[standing.account] = pot * sum(paid[standing.place - 1 :][:tied], Fraction(0)) // tied
    earliest = min(winners, key=lambda standing: standing.seat)
    won[earliest.account] += pot - sum(won.values())
    return won
