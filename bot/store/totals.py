"""Totals for each day. They are stored with the transfers that they add up, so no report reads the ledger."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from bot.core.chips import GIFT_REASONS, GIFTS, HOUSE, MINT, Reason, Transfer
from bot.core.parsing.durations import DAY
from bot.store.engines.driver import Row, Statement
from bot.store.records import API_MEMO
from bot.store.rows import columns, insert_rows

BILLION = 10**9
"""A sum is stored as its billions and the rest. Each part is added up alone, so neither can overflow."""
EVERYONE = 0
"""The giver under which all of a receiver's gifts of a day are added up."""


class Total(StrEnum):
    """What a row of `daily_totals` adds up. The values are stored."""

    CHANGE = "change"
    """The change in the chips that players hold or have at stake. Its name is a `Cause` or a game."""
    OPENED = "opened"
    """How many wallets were opened. It has no name."""
    STAKED = "staked"
    """The stakes that results decided, by game."""
    EXPOSURE = "exposure"
    """The same stakes, by the terms that set their house edge."""
    UNPRICED = "unpriced"
    """The stakes whose terms are not known, by game, as they were made before these totals were kept."""


class Cause(StrEnum):
    """Why chips came into circulation, or left it. The values are stored."""

    WALLETS = "wallets"
    DAILIES = "dailies"
    ADMINS = "admins"
    API = "api"
    PRIZES = "prizes"
    """Tournaments' prizes, less their entries."""
    SHOP = "shop"
    ERASURES = "erasures"
    GAMES = "games"
    """Wins and losses, until a result claims them for its game."""


_CAUSES = {
    Reason.WIN: Cause.GAMES,
    Reason.LOSS: Cause.GAMES,
    Reason.WELCOME: Cause.WALLETS,
    Reason.DAILY: Cause.DAILIES,
    Reason.RESCUE: Cause.DAILIES,
    Reason.ENTRY_SPENT: Cause.PRIZES,
    Reason.PRIZE: Cause.PRIZES,
    Reason.PURCHASE: Cause.SHOP,
    Reason.REFUND: Cause.SHOP,
    Reason.ERASE: Cause.ERASURES,
}
_OUTSIDE = MINT, HOUSE
_ACTIVE_REASONS = frozenset({Reason.STAKE, Reason.DAILY, Reason.RESCUE, Reason.ENTRY, Reason.PURCHASE})


def day_of(time: float) -> int:
    """Return the number of the day, counted from 1970 in UTC."""
    return int(time // DAY)


def is_activity(transfer: Transfer) -> bool:
    """Return whether a transfer is its player's own doing: a bet, daily, gift, entry or purchase."""
    return transfer.reason in _ACTIVE_REASONS or (transfer.reason == Reason.GIFT and transfer.target == GIFTS)


class Tally:
    """The totals of some transfers."""

    def __init__(self) -> None:
        self.totals: Counter[Row] = Counter()
        """By server, `Total`, day and name."""
        self.gifts: Counter[Row] = Counter()
        """By server, receiver, day and giver."""

    def add(self, guild_id: int, at: int, transfer: Transfer) -> None:
        source, target, amount, player, reason, memo, _action, _round = transfer
        if source in _OUTSIDE or target in _OUTSIDE:
            cause = _CAUSES.get(reason) or (Cause.API if memo == API_MEMO else Cause.ADMINS)
            self.totals[guild_id, Total.CHANGE, day_of(at), cause] += amount if source < 0 else -amount
            if cause is Cause.WALLETS:
                self.totals[guild_id, Total.OPENED, day_of(at), ""] += 1
        # Of a gift's two transfers, and of the two that take it back, only the receiver's counts.
        elif reason in GIFT_REASONS and (source == GIFTS) == (reason == Reason.GIFT):
            for giver in (int(memo), EVERYONE):
                self.gifts[guild_id, player, day_of(at), giver] += transfer.gain

    def saving(self) -> list[Statement]:
        return [
            *_adding("daily_totals", ("guild_id", "kind", "day", "name"), self.totals),
            *_adding("daily_gifts", ("guild_id", "receiver", "day", "giver"), self.gifts),
        ]


def _adding(table: str, keys: tuple[str, ...], sums: Mapping[Row, int]) -> list[Statement]:
    rows = [(*key, *divmod(chips, BILLION)) for key, chips in sums.items() if chips]
    added = f"billions = {table}.billions + excluded.billions, rest = {table}.rest + excluded.rest"
    on_conflict = f"ON CONFLICT ({columns(keys)}) DO UPDATE SET {added}"
    return insert_rows(table, (*keys, "billions", "rest"), rows, on_conflict)
