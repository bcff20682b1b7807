"""A tournament's rules: who is ahead, who earns a badge, and how its pot is shared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from typing import Any, NamedTuple

from bot.core.table import SEAT_IDLE_SECONDS, Contest, Seat, Table

CHAMPION, ON_THE_PODIUM = "tournament.champion", "tournament.podium"
PODIUM_FROM = 6
"""With this many entrants, the first three are paid. With fewer, the winner takes all."""
PODIUM = (Fraction(50, 100), Fraction(30, 100), Fraction(20, 100))


class Tier(IntEnum):
    """Every entrant of one tier ranks above all of the next. The values are stored."""

    REGULAR = 0
    """The entrant has chips, and had a bet in at least half of the rounds."""
    SELDOM = 1
    """The entrant has chips, but had a bet in under half of the rounds."""
    BUST = 2
    NEVER_BET = 3


class Standing(NamedTuple):
    place: int
    """Entrants who tie share a place."""
    account: int
    seat: int
    stack: int
    """The stack includes the chips at stake."""
    tier: Tier


def seat_entrants(table: Table[Any], terms: Contest, accounts: Sequence[int], now: float) -> Table[Any]:
    """Make an empty table into a tournament's, with seats in the order of entry."""
    seats = tuple(
        Seat[Any](number=number, account=account, idle_at=now + SEAT_IDLE_SECONDS)
        for number, account in enumerate(accounts, 1)
    )
    return replace(table, contest=terms, seats=seats)


def standings(table: Table[Any]) -> list[Standing]:
    """Return how a tournament would end now, best first. Those who tie are in the order of entry."""
    terms = table.contest
    assert terms is not None

    def rank(seat: Seat[Any]) -> tuple[Tier, int]:
        if not seat.has_bet:
            return Tier.NEVER_BET, 0
        if table.is_bust(seat):
            return Tier.BUST, -seat.last_bet_in
        return Tier.REGULAR if 2 * seat.rounds_bet >= terms.played else Tier.SELDOM, -seat.net

    ranked = sorted((seat for seat in table.seats if not seat.is_out), key=rank)
    ranks = [rank(seat) for seat in ranked]
    return [
        Standing(
            place=ranks.index(own) + 1,
            account=seat.account,
            seat=seat.number,
            stack=terms.stack + seat.net,
            tier=own[0],
        )
        for seat, own in zip(ranked, ranks, strict=True)
    ]


def shares(entrants: int) -> tuple[Fraction, ...]:
    """Return the part of the pot that goes to each place that is paid."""
    return PODIUM if entrants >= PODIUM_FROM else (Fraction(1),)


def prizes(ranked: Sequence[Standing], pot: int) -> dict[int, int]:
    """Share the whole pot among those whose place is paid, by account. One of them must have bet."""
    bettors, won = [standing for standing in ranked if standing.tier is not Tier.NEVER_BET], {}
    # First place also gets the shares of any places that only entrants who never bet could fill.
    runners_up = shares(len(ranked))[1 : len(bettors)]
    paid = (1 - sum(runners_up, Fraction(0)), *runners_up)
    winners = [standing for standing in bettors if standing.place <= len(paid)]
    for standing in winners:
        tied = sum(other.place == standing.place for other in winners)
        won[standing.account] = pot * sum(paid[standing.place - 1 :][:tied], Fraction(0)) // tied
    earliest = min(winners, key=lambda standing: standing.seat)
    won[earliest.account] += pot - sum(won.values())
    return won


def badges_earned(ranked: Sequence[Standing]) -> Iterator[tuple[str, Sequence[int]]]:
    """Yield each badge with the accounts that earn it. Last place earns nothing, even when it is second."""
    ahead = [one for one in ranked if one.place < ranked[-1].place and one.tier is Tier.REGULAR]
    yield CHAMPION, [one.account for one in ahead if one.place == 1]
    yield ON_THE_PODIUM, [one.account for one in ahead if 1 < one.place <= len(PODIUM)]
