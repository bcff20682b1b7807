"""Stakes that can win, and that lose no fraction of their winnings."""

from bot.core.bets import Decision

LARGEST_STEP = 20
"""A stake is not rounded up to a multiple of more than this, which only an admin's odd payout would ask."""


def least_to_win(prize: Decision) -> int:
    chips_needed = 2 if prize.commission else 1
    return -(-chips_needed // prize.pays)


def step_of(prize: Decision) -> int:
    """Return the number that a stake must be a multiple of, for this prize to lose no fraction."""
    return prize.pays.denominator if prize.pays.denominator <= LARGEST_STEP else 1


def proper_stake(size: int, held: int, least: int, most: int, prize: Decision) -> int:
    """Return what a tapped chip adds to `held`, rounded so that it pays in full: up if the limits allow."""
    step = step_of(prize)
    wanted = max(held + size, least_to_win(prize))
    for total in (wanted + -wanted % step, most - most % step, min(wanted, most)):
        if max(held + 1, least) <= total <= most and prize.winnings(total):
            return total - held
    return size


def nearest_multiple(stake: int, step: int, least: int, most: int) -> int | None:
    below = stake - stake % step
    allowed = [n for n in (below + step, below) if max(least, 1) <= n <= most]
    return min(allowed, key=lambda n: abs(n - stake), default=None)
