"""All that the dashboard's page and its server say to each other. `npm run build` makes TypeScript of it.

The page knows no rule: it is sent finished words, and forms to fill in. A figure is sent as text, since
JavaScript would round a large one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pydantic

from bot.features.overview.commands import MOST_DAYS
from bot.service.access import LARGEST_NUMBER

Tone = Literal["", "won", "lost"]
Number = Annotated[int, pydantic.Field(ge=0, le=LARGEST_NUMBER)]
Text = Annotated[str, pydantic.Field(pattern=r"^[^\x00]*$")]


@dataclass(frozen=True)
class Choice:
    value: str
    label: str


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: Literal["text", "search", "choice", "switch"] = "text"
    value: str = ""
    """A switch's is "on" or "off"."""
    help: str = ""
    choices: Sequence[Choice] = ()
    is_required: bool = False


@dataclass(frozen=True)
class Form:
    action: str
    label: str
    """What its buttons say."""
    title: str
    fields: Sequence[Field] = ()
    fixed: Mapping[str, str] = field(default_factory=dict)
    """The values that are sent with those of the fields."""
    is_drastic: bool = False


@dataclass(frozen=True)
class Row:
    title: str
    note: str = ""
    badge: str = ""
    """A few characters that go before the title, such as an action's number."""
    tags: Sequence[str] = ()
    figure: str = ""
    tone: Tone = ""
    share: float | None = None
    """The length of a bar, from 0 to 1."""
    at: int | None = None
    link: str = ""
    """The page that the title leads to, such as "members/7"."""
    forms: Sequence[Form] = ()


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Row]
    empty: str = ""
    """What to say if there are no rows."""
    help: str = ""
    forms: Sequence[Form] = ()
    filters: Sequence[Field] = ()
    """Each is named for a field of `Query`."""
    after: str | None = None
    """What to ask with for the next rows, if there are more."""


@dataclass(frozen=True)
class Tile:
    label: str
    figure: str
    note: str = ""
    tone: Tone = ""


@dataclass(frozen=True)
class Series:
    label: str
    values: Sequence[float]


@dataclass(frozen=True)
class Chart:
    title: str
    times: Sequence[int]
    series: Sequence[Series]
    is_daily: bool = True


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    empty: str
    help: str = ""


@dataclass(frozen=True)
class SignedIn:
    session: str


@dataclass(frozen=True)
class Frame:
    server: str
    admin: str


@dataclass(frozen=True)
class OverviewPage:
    period: Field
    tiles: Sequence[Tile]
    findings: Section
    charts: Sequence[Chart]
    causes: Section
    games: Table
    spread: Section


@dataclass(frozen=True)
class MemberPage:
    name: str
    note: str
    tags: Sequence[str]
    tiles: Sequence[Tile]
    chart: Chart
    forms: Sequence[Form]
    history: Section
    gifts: Section
    actions: Section


@dataclass(frozen=True)
class Ring:
    """A member, and the accounts that have given them chips."""

    receiver: Row
    givers: Sequence[tuple[str, Row]]
    """Each with the value that chooses it."""


@dataclass(frozen=True)
class GiftsPage:
    period: Field
    rings: Sequence[Ring]
    form: Form
    """It is sent with the chosen accounts as `givers`, with commas between."""
    latest: Section


@dataclass(frozen=True)
class SettingsPage:
    groups: Sequence[Form]
    """Each is sent with only the fields that were changed."""
    places: Sequence[Section]
    payouts: Sequence[Section]


@dataclass(frozen=True)
class EventsPage:
    sections: Sequence[Section]


@dataclass(frozen=True)
class Answer:
    """What a form did. With a `question`, it has done nothing yet, and the lines say what it would do."""

    lines: Sequence[str]
    question: str | None = None


@dataclass(frozen=True)
class Trouble:
    text: str
    has_ended: bool
    """Whether the admin needs a new link."""


@dataclass(frozen=True)
class Query:
    """What a page is asked for with. Each reads only the fields that it has a use for."""

    account: Number | None = None
    days: Annotated[int, pydantic.Field(ge=1, le=MOST_DAYS)] = 30
    search: Text = ""
    sort: str = ""
    kind: Text = ""
    admin: Annotated[str, pydantic.Field(pattern="^[0-9]{0,19}$")] = ""
    after: Text = ""


@dataclass(frozen=True)
class Filled:
    """A form, as it is sent."""

    id: Annotated[str, pydantic.Field(pattern="^[0-9a-z-]{1,40}$")]
    """A form that comes again with the same ID changes nothing."""
    action: str
    values: Mapping[str, Text]
    reason: Text = ""


@dataclass(frozen=True)
class Confirmation:
    question: str


@dataclass(frozen=True)
class Answers:
    """What each route answers with, by its name."""

    session: SignedIn
    frame: Frame
    overview: OverviewPage
    members: Section
    member: MemberPage
    history: Section
    gifts: GiftsPage
    given: Section
    log: Section
    settings: SettingsPage
    events: EventsPage
    act: Answer
    confirm: Answer
    leave: Answer
