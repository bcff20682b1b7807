"""Chips: their bounds, and the transfers that move them."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

# Winnings are always paid in full. These bounds keep every balance within 64 bits all the same.
WALLET_CAP = 10**12
RICHEST_BETTOR = 10**15
HIGHEST_MAX_BET = 10**9
HIGHEST_PAYOUT = 10_000
HIGHEST_TOTAL = 2**61
"""Running totals stop here, so that no win can make a record too large to store."""

# Wallets, tables and pots have positive account numbers, given out by their server.
MINT = -1
HOUSE = -2
GIFTS = -4
"""A gift passes through here in one transaction, so that each of its transfers has one player."""


class Reason(StrEnum):
    """Why chips moved. The values are stored in the ledger."""

    WELCOME = "welcome"
    DAILY = "daily"
    RESCUE = "rescue"
    GIFT = "gift"
    GIFT_BACK = "gift back"
    ERASE = "erase"
    SET = "set"
    GRANT = "grant"
    TAKE = "take"
    IMPORT = "import"
    UNDO = "undo"
    SEASON = "season"
    RESET = "reset"
    STAKE = "stake"
    TAKE_BACK = "take back"
    VOID = "void"
    RETURN = "return"
    WIN = "win"
    LOSS = "loss"
    ENTRY = "entry"
    ENTRY_BACK = "entry back"
    ENTRY_SPENT = "entry spent"
    PRIZE = "prize"
    PURCHASE = "purchase"
    REFUND = "refund"


GIFT_REASONS = frozenset({Reason.GIFT, Reason.GIFT_BACK})
"""A transfer with one of these reasons has the other player's account as its memo."""
PASSIVE_REASONS = frozenset({Reason.WELCOME, Reason.SEASON, Reason.RESET, Reason.UNDO, Reason.REFUND})
"""A wallet whose transfers all have these reasons stays out of the standings."""


class Transfer(NamedTuple):
    """Chips going from one account to another, on behalf of `player`."""

    source: int
    target: int
    amount: int
    player: int
    reason: Reason
    memo: str = ""
    """The bets, as `memo_of` writes them, or for a gift, the other player's account."""
    admin_action: int | None = None
    """The number of the admin action that made the transfer."""
    round: int | None = None
    """The number of the result that made the transfer."""

    @property
    def bets(self) -> dict[str, int]:
        """The chips that a table's transfer moved for each bet, by the bet's key."""
        parts = (part.partition("=") for part in self.memo.split("; "))
        return {key: int(chips or self.amount) for key, _, chips in parts}

    @property
    def gain(self) -> int:
        """What the transfer adds to the player's wallet."""
        return self.amount * ((self.target == self.player) - (self.source == self.player))

    @property
    def staking(self) -> int:
        """What the transfer adds to the player's chips at stake."""
        return self.amount * ((0 < self.target != self.player) - (0 < self.source != self.player))


def memo_of(bets: Mapping[str, int]) -> str:
    """Write what one transfer moves: "red" for a single bet, and "red=20; straight 17=350" for several."""
    return "; ".join([f"{key}={chips}" for key, chips in bets.items()] if len(bets) > 1 else bets)
