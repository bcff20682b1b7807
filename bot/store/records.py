"""What the store keeps, as values. A NamedTuple's fields are its table's columns, in order."""

from typing import Any, NamedTuple

from bot.core.chips import Transfer
from bot.core.house import House
from bot.core.receipts import Receipt
from bot.core.table import Table

FORMER_PLAYER = "a former player"


class Place(NamedTuple):
    """Where a table stands: a channel has at most one of each game."""

    guild_id: int
    channel_id: int
    game: str


class Server(NamedTuple):
    house: House = House()
    serial: int = 0
    """The last number given to an account, table or transfer."""
    rounds: int = 0
    deeds: int = 0
    season: int = 1
    sweeping: int | None = None
    """The admin action that is still going through the wallets."""
    removed_at: int | None = None


class Player(NamedTuple):
    """A member's account on one server. An erased one has the user ID 0."""

    account: int
    user_id: int
    name: str
    balance: int = 0
    staked: int = 0
    chip: int = 10
    """What a bet button stakes."""
    lessons: int = 0
    """How many results have been explained to them."""
    absent: int = 0
    """1 if the leaderboard hides them: they have left the server, or have only ever acted as an admin."""
    wagered: int = 0
    won: int = 0
    net: int = 0
    best_win: int = 0
    longest_hand: int = 0
    gifted: int = 0
    """How much they gave on the day of `gift_at`."""
    daily_at: int | None = None
    rescue_at: int | None = None
    gift_at: int | None = None
    banned_at: int | None = None
    excluded_until: int | None = None

    @property
    def worth(self) -> int | None:
        """What the leaderboard shows, if it shows them."""
        return None if self.absent or self.banned_at is not None else self.balance + self.staked


WAITS = ("daily_at", "rescue_at", "gift_at", "banned_at", "excluded_until")
"""The fields of a Player that outlast erasure."""


class OpenTable(NamedTuple):
    id: int
    version: int
    deadline: float
    seed: str
    inputs: tuple[str, ...]
    state: Table[Any]

    def __repr__(self) -> str:
        """Without the seed, which must reach no log."""
        return f"OpenTable(id={self.id}, version={self.version})"


class Round(NamedTuple):
    number: int
    at: int
    channel_id: int
    game: str
    rule_set: str
    result: str
    seed: str
    inputs: str
    """The interactions that went into it, with commas between."""
    draw: int
    """Which of its seed's results it was. Only a play-out has more than one."""
    queued: int
    """1 if a script chose it."""
    receipts: tuple[Receipt, ...] = ()


class Deed(NamedTuple):
    """An admin action."""

    number: int
    at: int
    admin: int | None
    """Their account. None for the host, in a shell."""
    kind: str
    reason: str = ""
    target: int | None = None
    """The account that it was done to, if just one."""
    amount: int = 0
    """Chips, or for an undo the action that it reverses."""
    detail: str = ""
    cursor: int | None = None
    wallets: int = 0
    short: int = 0
    """What an undo could not take back."""
    undone: int = 0
    logged: int = 0


class Entry(NamedTuple):
    """A numbered line of a server's ledger."""

    guild_id: int
    id: int
    action_id: str
    at: int
    transfer: Transfer
