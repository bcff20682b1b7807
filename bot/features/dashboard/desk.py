"""What a form asks of the casino, and how a feature adds its own to the dashboard."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.features.dashboard.protocol import Section
from bot.features.dashboard.visit import Visit
from bot.service.requests import CasinoCommand, Channel, R

Values = Mapping[str, str]


@dataclass(frozen=True)
class Plan(Generic[R]):
    """The request that a form stands for. All of its words are the bot's markdown."""

    command: CasinoCommand[R]
    word: Callable[[R], str]
    question: Callable[[], Awaitable[Sequence[str]]] | Sequence[str] = ()
    """The lines that the admin must confirm first, if there are any, or what works them out."""
    channel: Channel | None = None


Action = Callable[[Visit, Values], Awaitable[Plan[Any]]]


@dataclass(frozen=True, kw_only=True)
class Desk:
    """A feature's part of the page "Events and shop". Name one in the feature's `InstalledFeature`."""

    kind: str
    """The kind of the feature's admin actions, by which the log can be filtered."""
    label: str
    """What the log's filter calls that kind. Mark it with `N_`."""
    section: Callable[[Visit], Awaitable[Section]]
    actions: Mapping[str, Action]
    """By the `action` of the section's forms."""
