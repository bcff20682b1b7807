"""What the service is told about an action, and what it tells of the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from bot.core.events import Event
from bot.core.game import Game, Moment, ResultStream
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
    """Names the table and the coming spin or throw that a control is for.

    Where no table is open, it is 0 and the number of the channel's latest result.
    """

    table_id: int
    played: int


UNSTAMPED = Stamp(-1, -1)
"""For a control that names no table. It is never current, so it moves no chips."""


class Stale(Refusal):
    """A control was made for another table, or for a spin or throw that has come."""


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
    buy_in: int | None = None
    """What is left of the actor's buy-in from an earlier seat, if they have none now."""
    latest_round: int = 0
    """In the channel. Known only if no table was open."""

    def moment(self, results: ResultStream) -> Moment:
        funds = {account: player.balance for account, player in self.players.items()}
        return Moment(self.now, funds, results, self.buy_in)

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.table_id, self.table.played) if self.table_id else Stamp(0, self.latest_round)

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
