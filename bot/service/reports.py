"""What the service is told about an action, and what it tells of the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from bot.core.events import Event
from bot.core.game import Game
from bot.core.house import House
from bot.core.refusal import Refusal
from bot.core.table import Seat, Table
from bot.store.records import Place, Player, Round


class Member(NamedTuple):
    user_id: int
    name: str


HOST = Member(0, "the host")
"""Whoever runs a command in a shell."""


@dataclass(frozen=True)
class Caller:
    """Who acts, and where."""

    action_id: str
    guild_id: int
    channel_id: int
    member: Member
    missing_permissions: tuple[str, ...] = ()
    """What the bot lacks to speak in this channel unprompted, as a timer must."""
    parent_id: int | None = None
    """The channel that a thread is in."""
    roles: frozenset[int] = frozenset()
    joined_at: float | None = None
    reason: str = ""
    """Why an admin does it."""

    def place(self, game: str) -> Place:
        return Place(self.guild_id, self.channel_id, game)


class Stamp(NamedTuple):
    """Names one coming spin or throw, so that a button cannot bring about a second."""

    table_id: int
    played: int


@dataclass(frozen=True, kw_only=True)
class Report:
    """A table as an action left it. Only committed state is ever reported."""

    place: Place
    table_id: int | None
    """None when no table is open: `table` is then the one that ended, or the one that would open."""
    table: Table[Any]
    players: Mapping[int, Player]
    """By account: everyone seated, and whoever acted."""
    house: House
    now: float
    seed_hash: str
    """Of the secret seed for the next result."""
    actor: int | None = None
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None
    rounds: tuple[Round, ...] = ()

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.table_id or 0, self.table.played)

    @property
    def own_seat(self) -> Seat[Any] | None:
        return self.table.seat_of(self.actor)

    @property
    def chip(self) -> int:
        """What a bet button stakes for the actor here."""
        assert self.actor is not None
        return min(max(self.players[self.actor].chip, self.table.rules.min_bet), self.table.rules.max_bet)

    def is_learning(self, account: int, game: Game) -> bool:
        return self.players[account].lessons < game.lessons


class Announcer(Protocol):
    async def announce(self, report: Report) -> None:
        """Tell a table's channel of something that nobody there asked for. A failed send must not raise."""
