"""What the loopback Discord holds: channels, their messages, and interactions that await an answer."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from loopback import payloads
from loopback.payloads import Json

DEADLINE_SECONDS = 3


class Request(NamedTuple):
    """A request to a channel, which counts toward Discord's global limit."""

    at: float
    method: str
    channel_id: int
    status: int


@dataclass
class Fault:
    """Makes the next requests whose "METHOD /path" starts with `match` fail, or with no status, be slow."""

    match: str
    status: int = 0
    code: int = 0
    times: float = 1
    delay: float = 0
    hang_up: bool = False
    retry_after: float = 0.5
    uploads_only: bool = False


@dataclass
class Channel:
    guild_id: int
    id: int
    parent_id: int | None = None
    archived: bool = False
    locked: bool = False
    has_bot: bool = True
    """Whether the bot is in the thread. If not, it hears of it only from the commands used there."""
    denied: int = 0
    hidden_from: set[int] = field(default_factory=set)
    messages: dict[int, Json] = field(default_factory=dict)
    """The latest public messages, oldest first."""
    heard_at: float = 0
    """When the bot last made a request about this channel, or about an interaction in it."""

    def payload(self) -> Json:
        if self.parent_id is None:
            return payloads.channel(self.guild_id, self.id, self.denied, self.hidden_from)
        thread = payloads.thread(self.guild_id, self.id, self.parent_id, archived=self.archived)
        thread["thread_metadata"]["locked"] = self.locked
        return thread if self.has_bot else thread | {"type": payloads.PRIVATE_THREAD}

    def post(self, body: Json) -> Json:
        message = payloads.message(self.id, payloads.snowflake(), body)
        if not message["flags"] & payloads.EPHEMERAL:
            self.messages[int(message["id"])] = message
            if len(self.messages) > 200:
                del self.messages[next(iter(self.messages))]
        return message

    def texts(self) -> list[str]:
        return [payloads.text_of(message) for message in self.messages.values()]


@dataclass
class Asked:
    """An interaction. `answer` gets the words of its first reply that is not a deferral.

    For autocomplete it gets the value of each choice, one to a line.
    """

    payload: Json
    channel: Channel
    at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    message_id: int | None = None
    """The message that this interaction can edit."""
    reply: Json | None = None
    """The latest message that answered it, even if that is private."""
    form: Json | None = None
    """The form that answered it."""
    instance_id: str | None = None
    """The instance of the Activity that this interaction launched."""
    answer: asyncio.Future[str] = field(default_factory=asyncio.Future)

    @property
    def id(self) -> str:
        return str(self.payload["id"])
