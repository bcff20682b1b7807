"""A tournament's rules: when it ends, who is ahead, and how its pot is shared."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from typing import Any, NamedTuple

from bot.core.table import SEAT_IDLE_SECONDS, Seat, Table, TournamentTerms

FEWEST_ENTRANTS = 2
PODIUM_FROM = 6
"""With this many entrants, the first three are paid. With fewer, the winner takes all."""
PODIUM = (Fraction(50, 100), Fraction(30, 100), Fraction(20, 100))


class Tier(IntEnum):
    """Every entrant of one tier ranks above all of the next. The values are stored."""

    REGULAR = 0
    """Has chips, and had a bet in at least half of the rounds."""
    SELDOM = 1
    """Has chips, and had a bet in fewer."""
    BUST = 2
    NEVER_BET = 3


class Standing(NamedTuple):
    place: int
    """Those who tie share one."""
    account: int
    seat: int
    stack: int
    """With the chips at stake."""
    tier: Tier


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
    """Whether the round that has just been played ends the tournament."""
    assert table.tournament is not None
    left = [seat for seat in table.seats if not table.is_bust(seat)]
    is_decided = len(left) <= 1 and all(seat.has_bet for seat in left)
    return is_decided or table.tournament.played >= table.tournament.rounds


def standings(table: Table[Any]) -> list[Standing]:
    """How a tournament would end now, best first. Those who tie are in the order of entry."""
    terms = table.tournament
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
    """What part of the pot goes to each place that is paid."""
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
