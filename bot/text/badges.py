"""Badges in words: the call when one is earned, and a player's list."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.badges import BadgeEarned
from bot.language import _, ngettext
from bot.service.wallets.badges import badges_of
from bot.store.records import Player
from bot.text.formatting import named_or_counted, short_name


class Badge(NamedTuple):
    """A badge's words. Mark `title` and `reason` with `N_`."""

    emoji: str
    title: str
    reason: str
    """Why it is earned: "for a straight-up hit"."""
    number: int = 0
    """The value of `{number}`, if the reason has that slot."""

    def in_words(self) -> dict[str, str]:
        return {"title": _(self.title), "reason": _(self.reason, number=self.number)}


def call_out(earned: BadgeEarned, known: Mapping[str, Badge], players: Mapping[int, Player]) -> str:
    badge = known[earned.badge]
    call = ngettext(
        "{players} earns the **{title}** badge, {reason}.",
        "{players} earn the **{title}** badge, {reason}.",
        len(earned.accounts),
        players=named_or_counted([short_name(players[account].name) for account in earned.accounts]),
        **badge.in_words(),
    )
    return f"{badge.emoji} {call}"


def earned_by(player: Player, known: Mapping[str, Badge]) -> list[str]:
    """List a player's badges. Those not yet earned are left out, since they would be bets to chase."""
    own = (known[name] for name in badges_of(player) if name in known)
    return [badge.emoji + " " + _("**{title}**, {reason}", **badge.in_words()) for badge in own]
