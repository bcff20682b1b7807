"""What a player can ask about the games. Amounts and bets come as typed. Features have their own commands."""

from dataclasses import dataclass

from bot.core.actions import Command
from bot.service.odds import OddsAnswer, Simulation, TriedSystem
from bot.service.requests import CasinoCommand
from bot.service.tables.past import FinalStandings, Proof, Receipts
from bot.service.tables.saved_bets import Saving
from bot.service.views import StepId, TableView
from bot.store.records import SavedBets


@dataclass(frozen=True)
class Play(CasinoCommand[TableView]):
    game: str
    command: Command
    step: StepId | None = None
    """If given, the command counts only while the table is at this step."""
    shared: bool = False
    """Whether a table that the command opens is played by all at once, unless the server has chosen a mode.
    """
    since_round: int | None = None
    """If given, the command counts only if the game has had no later result in the channel."""
    stake: int | None = None
    """The stake on the button's label. If given, the command stakes this or nothing."""


@dataclass(frozen=True)
class Say(CasinoCommand[TableView]):
    """A line of table talk. The casino works out which game it is for."""

    text: str
    step: StepId | None = None


@dataclass(frozen=True)
class ShowTable(CasinoCommand[TableView]):
    game: str
    step: StepId | None = None


@dataclass(frozen=True)
class ShowMachine(CasinoCommand[TableView]):
    """The player's own machine, in a game with no table, with the hash of its next result."""

    game: str


@dataclass(frozen=True)
class ChooseChip(CasinoCommand[TableView]):
    game: str
    size: str


@dataclass(frozen=True)
class IssueLink(CasinoCommand[str]):
    """Asks for the token of a link to this channel's web felt."""


@dataclass(frozen=True)
class ShowOdds(CasinoCommand[OddsAnswer]):
    game: str
    on: str | None = None
    """The bet to work out. None ranks every bet."""
    rule_set: str | None = None


@dataclass(frozen=True)
class Simulate(CasinoCommand[Simulation]):
    game: str
    on: str
    rounds: str | None = None
    rule_set: str | None = None


@dataclass(frozen=True)
class TrySystem(CasinoCommand[TriedSystem]):
    game: str
    system: str
    on: str
    stake: str | None = None
    bankroll: str | None = None
    goal: str | None = None
    rounds: str | None = None


@dataclass(frozen=True)
class SaveBets(CasinoCommand[Saving]):
    """Keep the bets that the player has down at this channel's table, under a name."""

    game: str
    name: str


@dataclass(frozen=True)
class ShowSavedBets(CasinoCommand[tuple[SavedBets, ...]]):
    game: str


@dataclass(frozen=True)
class DeleteSavedBets(CasinoCommand[tuple[SavedBets, ...]]):
    """Answers with the saved bets that are left."""

    game: str
    id: int


@dataclass(frozen=True)
class ShowReceipts(CasinoCommand[Receipts]):
    first: int
    last: int


@dataclass(frozen=True)
class ShowFinalStandings(CasinoCommand[FinalStandings]):
    table_id: int


@dataclass(frozen=True)
class Verify(CasinoCommand[Proof]):
    round: str | None = None
