"""The messages on a felt's socket. felt/src/protocol.ts has the same for the page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.core.chips import HIGHEST_MAX_BET

PASSING = frozenset(
    {
        "discord_unreachable",
        "felt_crowded",
        "felt_flooded",
        "overloaded",
        "restarting",
        "store_unavailable",
        "store_unsure",
    }
)
"""The refusals after which a page should try again."""

_Word = Annotated[str, Field(max_length=40)]
_Count = Annotated[int, Field(ge=0, lt=2**53)]


class Hello(BaseModel):
    """A page's first message."""

    session: str
    game: _Word | None = None


class Ping(BaseModel):
    type: Literal["ping"]


class _Asked(BaseModel):
    nonce: str = Field(pattern=r"^[A-Za-z0-9_-]{8,40}$")
    """Made by the browser. A request that comes again with the same one changes nothing."""


class Drop(_Asked):
    type: Literal["drop"]
    step: tuple[_Count, _Count]
    bet: _Word
    chip: int = Field(ge=1, le=HIGHEST_MAX_BET)


class Press(_Asked):
    """One of the game's moves or, with `bet`, one of its changes to a bet that is up."""

    type: Literal["move"]
    step: tuple[_Count, _Count]
    verb: _Word
    bet: _Word | None = None
    stake: _Count | None = None
    """The amount on its button, for a move whose stake is worked out when it is made."""


class Check(_Asked):
    """Asks for the proof of a result, by default the latest of the felt's own game."""

    type: Literal["verify"]
    round: _Count | None = None


ASKED: TypeAdapter[Ping | Drop | Press | Check] = TypeAdapter(
    Annotated[Ping | Drop | Press | Check, Field(discriminator="type")]
)


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class PracticeMenu:
    players: Sequence[Link]
    chat: str


@dataclass(frozen=True, kw_only=True)
class Welcome:
    type: str = "welcome"
    game: str
    games: Mapping[str, str]
    """The title of each game that has a felt."""
    id: str
    """With a dot and a nonce, it makes the ID of this page's requests."""
    practice: PracticeMenu | None


@dataclass(frozen=True, kw_only=True)
class Stack:
    bet: str
    """The spot that it lies on."""
    stake: int
    off: bool = False
    note: str = ""


@dataclass(frozen=True)
class CardShown:
    rank: str
    suit: str
    """In a word, such as "spades"."""
    name: str
    """For a screen reader."""


@dataclass(frozen=True, kw_only=True)
class HandShown:
    number: int = 1
    """Tells it from its player's other hands, for as long as it lasts."""
    cards: Sequence[CardShown | None]
    """None lies face down."""
    count: str
    points: int
    """Shown where there is no room for `count`."""
    stake: int = 0
    note: str = ""
    in_play: bool = False
    """Whether its player's next move is for it."""
    net: int | None = None
    """What it won or lost, once it is settled."""


@dataclass(frozen=True, kw_only=True)
class SeatShown:
    number: int
    name: str
    colour: str
    chips: int
    active: bool
    ready: bool
    stacks: Sequence[Stack]
    hands: Sequence[HandShown]


@dataclass(frozen=True)
class Countdown:
    label: str
    until: float
    """By the server's clock."""
    seconds: int
    """Its whole length."""


@dataclass(frozen=True)
class Token:
    """A result as one of a list, or a marker such as the puck."""

    label: str
    look: str
    at: str = ""
    """The anchor of the board on which it lies."""


@dataclass(frozen=True, kw_only=True)
class Payment:
    seat: int
    bet: str
    stake: int
    net: int
    moved_to: str | None
    stays_up: bool


@dataclass(frozen=True, kw_only=True)
class ShowdownShown:
    """How a round of cards ended. The table itself no longer has them."""

    house: Sequence[HandShown]
    """The house's hand as it stood, and then after each card that it turned or drew."""
    seats: Sequence[SeatShown]


@dataclass(frozen=True, kw_only=True)
class ResultShown:
    number: int
    label: str
    headline: str
    lit: Sequence[str]
    """The keys of the areas that it lights."""
    payments: Sequence[Payment]
    showdown: ShowdownShown | None


@dataclass(frozen=True, kw_only=True)
class StandingShown:
    place: int
    seat: int
    name: str
    stack: int
    note: str


@dataclass(frozen=True, kw_only=True)
class TournamentShown:
    progress: str
    is_last_round: bool
    standings: Sequence[StandingShown] | None
    """None when they are as they were."""


@dataclass(frozen=True, kw_only=True)
class TableShown:
    """The same for every viewer, so that it is encoded once."""

    type: str = "table"
    now: float
    step: tuple[int, int]
    turn: int | None
    """A seat's number."""
    countdowns: Sequence[Countdown]
    """The first that is still running is shown."""
    recent: Sequence[Token]
    marker: Token | None
    house: HandShown | None
    hash: str
    tournament: TournamentShown | None
    seats: Sequence[SeatShown]
    """Those that have changed."""
    gone: Sequence[int] | None
    """The numbers of the seats that have gone. None when `seats` has them all."""
    news: Sequence[str] = ()
    result: ResultShown | None = None
    cause: str | None = None
    """The ID of the request that brought the change."""


@dataclass(frozen=True, kw_only=True)
class You:
    """All that differs between viewers."""

    type: str = "you"
    name: str
    seat: int | None
    balance: str
    buy_in: int | None
    chip: int
    rack: Sequence[int]
    status: str
    countdown: Countdown | None
    """The viewer's own, which is shown before any of the table's."""
    moves: Sequence[str]
    stakes: Mapping[str, int]
    """What each of the moves such as Rebet would stake, for its button to show."""
    closed: Mapping[str, str]
    """Why each spot that takes no bet now is closed."""
    changes: Mapping[str, Sequence[str]]
    """What can be done to each of the viewer's stacks."""


@dataclass(frozen=True, kw_only=True)
class RefusalShown:
    """A request is refused. One that is accepted is the `cause` of a change."""

    type: str = "refused"
    nonce: str
    code: str
    text: str


@dataclass(frozen=True, kw_only=True)
class ProofShown:
    type: str = "proof"
    nonce: str
    number: int
    lines: Sequence[str]
    seed: str
    inputs: Sequence[str]
    draws: Sequence[tuple[int, int, str]]
    """Each one's number, how many of the inputs had come by then, and its label."""
    outcomes: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Pong:
    type: str = "pong"
    now: float


@dataclass(frozen=True, kw_only=True)
class Goodbye:
    type: str = "goodbye"
    text: str
    is_final: bool
