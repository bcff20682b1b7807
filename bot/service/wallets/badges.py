"""Giving players the badges that they do not have yet."""

from collections.abc import Iterable, Sequence

from bot.core.badges import BadgeEarned
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork


def badges_of(player: Player) -> list[str]:
    """Oldest first."""
    return player.badges.split()


def award(
    unit: UnitOfWork, earned: Iterable[tuple[str, Sequence[int]]], players: dict[int, Player]
) -> tuple[BadgeEarned, ...]:
    """Give each badge to those of its accounts that lack it, and keep `players` up to date."""
    events = []
    for badge, accounts in earned:
        if new := tuple(account for account in accounts if badge not in badges_of(players[account])):
            events.append(BadgeEarned(badge, new))
        for account in new:
            player = players[account]
            players[account] = unit.amend(player, badges=" ".join([*badges_of(player), badge]))
    return tuple(events)
