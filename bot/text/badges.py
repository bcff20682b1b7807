"""Badges in words: the call when one is earned, and a player's list."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.badges import CHAMPION, ON_THE_PODIUM, BadgeEarned
from bot.service.wallets.badges import badges_of
from bot.store.records import Player
from bot.text.formatting import named_or_counted, short_name


class Badge(NamedTuple):
    emoji: str
    title: str
    feat: str
    """Follows "for": "a straight-up hit"."""


TOURNAMENT_BADGES = {
    CHAMPION: Badge("🏆", "Champion", "winning a tournament"),
    ON_THE_PODIUM: Badge("🎖️", "Podium", "second or third place in a tournament"),
}


def call_out(earned: BadgeEarned, known: Mapping[str, Badge], players: Mapping[int, Player]) -> str:
    badge, count = known[earned.badge], len(earned.accounts)
    who = named_or_counted([short_name(players[account].name) for account in earned.accounts])
    return f"{badge.emoji} {who} earn{'s' * (count == 1)} the **{badge.title}** badge, for {badge.feat}."


def earned_by(player: Player, known: Mapping[str, Badge]) -> list[str]:
    """Those that they lack are not listed, since that would be a list of bets to chase."""
    own = (known[name] for name in badges_of(player) if name in known)
    return [f"{badge.emoji} **{badge.title}**, for {badge.feat}" for badge in own]
