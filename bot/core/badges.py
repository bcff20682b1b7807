"""Badges: things worth telling, which each player earns once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.events import BetResult, Event, Played

Feat = Callable[[Any], Sequence[int]]
"""Takes a game's own `Played`, and gives the accounts that earned a badge by it."""


@dataclass(frozen=True)
class BadgeEarned(Event):
    """By players who did not have it yet."""

    badge: str
    accounts: tuple[int, ...]


def winning(is_feat: Callable[[Any], bool]) -> Feat:
    """A win on a bet of which this is true."""
    return ahead_with(lambda bets: any(bet.net > 0 and is_feat(bet.wager.bet) for bet in bets))


def ahead_with(is_feat: Callable[[Sequence[BetResult]], bool]) -> Feat:
    """Only a player who gained by the round earns it, so that covering every number does not."""

    def earners(played: Played) -> list[int]:
        return [player.account for player in played.players if player.net > 0 and is_feat(player.bets)]

    return earners


def from_rounds(feats: Mapping[str, Feat], rounds: Sequence[Played]) -> Iterator[tuple[str, Sequence[int]]]:
    return ((badge, feat(played)) for played in rounds for badge, feat in feats.items())
