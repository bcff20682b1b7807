"""What the store keeps, as values. A NamedTuple's fields are its table's columns, in order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.core.chips import Transfer
from bot.core.house import House
from bot.core.receipts import Receipt
from bot.core.table import Table
from bot.store.driver import Statement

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


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: int
    version: int
    deadline: float
    seed: str = field(repr=False)
    inputs: tuple[str, ...]
    state: Table[Any]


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


@dataclass
class Changes:
    """What an action, or a batch of them, would write. Keys that are tuples start with the server's ID."""

    actions: dict[tuple[int, str], int] = field(default_factory=dict)
    servers: dict[int, Server] = field(default_factory=dict)
    players: dict[tuple[int, int], Player] = field(default_factory=dict)
    """By account."""
    members: dict[tuple[int, int], int | None] = field(default_factory=dict)
    """The accounts, by user ID, that are new or renamed. None unlinks one."""
    erased: dict[tuple[int, str], tuple[int | None, ...] | None] = field(default_factory=dict)
    tables: dict[Place, OpenTable | None] = field(default_factory=dict)
    """None closes the table."""
    messages: dict[Place, int | None] = field(default_factory=dict)
    rounds: dict[tuple[int, int], Round] = field(default_factory=dict)
    deeds: dict[tuple[int, int], Deed] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    bands: Counter[tuple[int, int]] = field(default_factory=Counter)
    exposures: Counter[tuple[int, int, str]] = field(default_factory=Counter)
    entries: list[Entry] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    """Run last, for rows that no later action in the batch reads."""
    purged: list[int] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def add(self, later: "Changes") -> None:
        for name, part in vars(later).items():
            if part:
                own = getattr(self, name)
                # A Counter's update adds up; a dict's replaces.
                (own.extend if isinstance(own, list) else own.update)(part)
