"""What the casino's listeners hear about tournaments."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.core.badges import BadgeEarned
from bot.features.tournaments.queries import Tournament
from bot.service.events import CasinoEvent


class Milestone(Enum):
    """Something in a tournament that its channel should be told of. All but the first two cancel it."""

    STARTED = auto()
    FINISHED = auto()
    CALLED_OFF = auto()
    TOO_FEW = auto()
    NO_ROUND = auto()
    NEVER_STARTED = auto()
    CHANNEL_GONE = auto()
    MISSED = auto()
    GAME_OFF = auto()
    NO_ORGANISER = auto()
    WRONG_CHANNEL = auto()


@dataclass(frozen=True)
class TournamentChanged(CasinoEvent):
    """A tournament has changed in some way other than by a round, which `TableChanged` tells."""

    tournament: Tournament
    milestone: Milestone | None = None
    badges: tuple[BadgeEarned, ...] = ()
    following: Tournament | None = None
    """The series' next night, whose sign-up has opened as this one ended."""


@dataclass(frozen=True)
class CardWanted(CasinoEvent):
    """A tournament was created from outside Discord, so its channel has no sign-up card yet."""

    tournament: Tournament
