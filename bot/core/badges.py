"""Badges: things worth telling, which each player earns once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.events import BetResult, Event, Played

Feat = Callable[[Any], Sequence[int]]
"""A feat takes a game's own `Played`, and returns the accounts that earned a badge by it."""


@dataclass(frozen=True)
class BadgeEarned(Event):
    """Players have earned a badge that they did not have yet."""

    badge: str
    accounts: tuple[int, ...]


def winning(is_feat: Callable[[Any], bool]) -> Feat:
    """Return the feat of winning a bet that `is_feat` picks."""
    return ahead_with(lambda bets: any(bet.net > 0 and is_feat(bet.wager.bet) for bet in bets))


def ahead_with(is_feat: Callable[[Sequence[BetResult]], bool]) -> Feat:
    """Return a feat that needs a net gain in the round too, so that covering every number earns nothing."""

    def earners(played: Played) -> list[int]:
        return [player.account for player in played.players if player.net > 0 and is_feat(player.bets)]

    return earners


def from_rounds(feats: Mapping[str, Feat], rounds: Sequence[Played]) -> Iterator[tuple[str, Sequence[int]]]:
    return ((badge, feat(played)) for played in rounds for badge, feat in feats.items())
