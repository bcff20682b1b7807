"""What the store keeps, as values."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.core.chips import Transfer
from bot.core.house import House
from bot.core.receipts import Receipt
from bot.core.table import Table


class Place(NamedTuple):
    """Where a table stands: a channel has at most one of each game."""

    guild_id: int
    channel_id: int
    game: str


@dataclass(frozen=True, slots=True)
class Server:
    house: House = field(default_factory=House)
    serial: int = 0
    """The last number given to an account, table, transfer or round."""


@dataclass(frozen=True, slots=True)
class Player:
    """A member's account on one server."""

    account: int
    user_id: int
    name: str
    balance: int = 0
    daily_at: int | None = None
    chip: int = 10
    """What a bet button stakes."""
    lessons: int = 0
    """How many results have been explained to them."""


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: int
    version: int
    deadline: float
    state: Table[Any]


@dataclass(frozen=True, slots=True)
class Round:
    table_id: int
    game: str
    result: str
    receipts: tuple[Receipt, ...]


class Entry(NamedTuple):
    """A numbered line of a server's history."""

    guild_id: int
    id: int
    action_id: str
    at: int
    what: Transfer | Round


@dataclass
class Changes:
    """What an action, or a batch of them, would write. Keys that are pairs start with the server's ID."""

    actions: dict[tuple[int, str], int] = field(default_factory=dict)
    servers: dict[int, Server] = field(default_factory=dict)
    players: dict[tuple[int, int], Player] = field(default_factory=dict)
    """By account."""
    members: dict[tuple[int, int], int] = field(default_factory=dict)
    """The accounts, by user ID, that are new or renamed."""
    tables: dict[Place, OpenTable | None] = field(default_factory=dict)
    """None closes the table."""
    entries: list[Entry] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    messages: dict[Place, int | None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def add(self, later: "Changes") -> None:
        self.actions |= later.actions
        self.servers |= later.servers
        self.players |= later.players
        self.members |= later.members
        self.tables |= later.tables
        self.entries += later.entries
        self.notes |= later.notes
        self.messages |= later.messages
