"""What a front end asks of the casino, and what it gets back."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from bot.core.actions import Command
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.service.views import TableView
from bot.store.engines.driver import Rejected, StoreError, Unsure
from bot.store.records import API_NAME, TableKey

R = TypeVar("R")


class Member(NamedTuple):
    user_id: int
    name: str
    is_bot: bool = False


@dataclass(frozen=True)
class Actor:
    """Who asks, as the front end has made sure of."""

    member: Member
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    joined_at: float | None = None
    api_key: str = ""
    """The hash of the API key, if the actor is another bot."""


HOST = Actor(Member(0, "the host"), manages_server=True)
"""Whoever runs a command in a shell."""
API = Member(0, API_NAME)
"""Whoever holds a server's API key."""


@dataclass(frozen=True)
class Channel:
    guild_id: int
    id: int
    parent_id: int | None = None
    """The channel that a thread is in."""
    category_id: int | None = None
    missing_permissions: tuple[str, ...] = ()
    """The permissions that the bot lacks to speak here unprompted, as a timer must."""
    closed_thread: Literal["", "locked", "private"] = ""
    """Why the bot cannot speak in this thread, whatever it may do in the thread's channel."""

    @property
    def can_post(self) -> bool:
        return not (self.missing_permissions or self.closed_thread)

    def is_among(self, channels: Collection[int]) -> bool:
        """Return whether this channel, its parent or its category is one of these."""
        return any(place in channels for place in (self.id, self.parent_id, self.category_id))

    def table(self, game: str) -> TableKey:
        return TableKey(guild_id=self.guild_id, channel_id=self.id, game=game)


@dataclass(frozen=True)
class CasinoCommand(Generic[R]):
    """Something to ask of the casino. R is what it gives when it is accepted."""

    def check_actor(self, actor: Actor) -> None:
        """Raise a Refusal if the command is not for this actor."""


@dataclass(frozen=True)
class AdminCommand(CasinoCommand[R]):
    """A command that needs the Manage Server permission or the manager role."""

    is_for_hosts: ClassVar[bool] = False
    """Whether the host role is enough."""

    def check_manager(self, manager: Actor, settings: GuildSettings) -> None:
        """Raise a Refusal if the command is not for someone whose rights come only from the manager role."""


@dataclass(frozen=True)
class Request(Generic[R]):
    id: str
    """Letters, digits, dots and hyphens, unique on its server. If it comes again, it changes nothing."""
    actor: Actor
    channel: Channel
    command: CasinoCommand[R]
    reason: str = ""
    """The reason that an admin gives."""
    confirms: str | None = None
    """The ID of the question that this answers. A question is acted on once, however often it is answered."""

    @property
    def action_id(self) -> str:
        return self.id if self.confirms is None else f"confirm:{self.confirms}"

    @property
    def guild_id(self) -> int:
        return self.channel.guild_id

    @property
    def member(self) -> Member:
        return self.actor.member


@dataclass(frozen=True)
class Accepted(Generic[R]):
    value: R


@dataclass(frozen=True)
class Refused:
    """The outcome of a request that was turned down. A refusals.toml has a sentence for each code."""

    code: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    try_on: tuple[str, ...] = ()
    try_amount: tuple[str, ...] = ()
    """Amounts to type instead, as `try_on` has bets to type instead."""
    view: TableView | None = None
    """The table, if it was a table that refused."""
    command: Command | None = None
    """What the table refused, for a front end that offers it again with a change."""

    @classmethod
    def of(cls, error: Refusal | StoreError) -> "Refused":
        match error:
            case Refusal():
                view = error.view if isinstance(error, TableRefusal) else None
                return cls(error.code, error.facts, error.try_on, error.try_amount, view)
            case Unsure():
                return cls("store_unsure")
            case Rejected():
                return cls("store_rejected")
        return cls("store_unavailable")


class TableRefusal(Refusal):
    """A refusal on its way out of the service, with the table that it came from."""

    def __init__(self, cause: Refusal, view: TableView) -> None:
        super().__init__(cause.code, try_on=cause.try_on, try_amount=cause.try_amount, **cause.facts)
        self.view = view


Outcome = Accepted[R] | Refused
