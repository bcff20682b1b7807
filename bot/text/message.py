"""A message and its controls as plain values, whichever way they will be shown."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.service.requests import Refused

CONTENT_LIMIT = 2_000
OPTIONS_LIMIT = 25
ROW_LIMIT = 5

FILE_REFUSED = "Discord will not take a file from me here just now. Try in another channel, or later."

GREEN, RED, SLATE, GOLD = 0x1E8E4E, 0xD2352C, 0x4E5058, 0xE0B040

Route = tuple[object, ...]
"""The name of a control's handler, then that handler's arguments. Old messages keep theirs for ever."""


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


class Button(NamedTuple):
    label: str
    route: Route
    style: Style = Style.PLAIN
    enabled: bool = True
    url: str | None = None
    """Makes it a link, which has no route."""


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    default: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    route: Route
    options: tuple[Option, ...] = ()
    of_channels: bool = False
    """Whether Discord fills it with the server's text channels."""


Row = Sequence[Button] | Menu


class Field(NamedTuple):
    """A question in a form: a choice of any of its options, some files or else a line of text."""

    name: str
    label: str
    placeholder: str = ""
    longest: int = 0
    options: tuple[Option, ...] = ()
    most_files: int = 0


class Form(NamedTuple):
    title: str
    route: Route
    fields: Sequence[Field]


@dataclass(kw_only=True)
class Card:
    """A boxed part of a message."""

    title: str | None = None
    description: str = ""
    colour: int | None = None
    sections: list[tuple[str, str]] = field(default_factory=list)
    """Each has a heading and a text."""
    footer: str | None = None


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt: str


class Picture(NamedTuple):
    """Names an attachment of the message, which an earlier version of it may have brought."""

    name: str
    alt: str


class Panel(NamedTuple):
    """A picture above its text. A message that has one has no other text, and no embeds."""

    text: str
    picture: Picture | None = None


class SlipTag(NamedTuple):
    """Marks a message as a player's slip, which takes the place of their last one."""

    owner: Hashable
    shows_bets: bool = False
    has_tip: bool = False
    page: str | None = None
    """The page of controls that it has, if any."""


@dataclass(frozen=True, kw_only=True)
class Message:
    text: str = field(default="", kw_only=False)
    cards: tuple[Card, ...] = field(default=(), kw_only=False)
    panel: Panel | None = None
    attachments: tuple[Attachment, ...] = ()
    rows: tuple[Row, ...] = ()
    private: bool = False
    pings: tuple[int, ...] = ()
    """The only users whom a mention in `text` notifies."""
    refusal: Refused | None = None
    in_place: bool = False
    """Whether it replaces the private message whose control was used or, if it is a panel, any panel."""
    slip: SlipTag | None = None
    form: Form | None = None
    """Opened in its place, if there is still time to."""
    then: Callable[[int | None], Awaitable[None]] | None = None
    """Called once it has been sent, with the ID that it has on Discord, or with None if that failed."""

    @property
    def is_empty(self) -> bool:
        """An empty answer to a press only tells Discord that the press was heard."""
        return not (self.text or self.cards or self.panel)


def opening(form: Form) -> Message:
    """Its text is sent only if the answer has been deferred, after which Discord opens no form."""
    return Message("I was too slow to open the form. Press the button again.", private=True, form=form)
