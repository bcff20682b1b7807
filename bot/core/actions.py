"""What can be done at any table. Each game adds commands of its own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal


@dataclass(frozen=True)
class Command:
    """Something a player does. Amounts and bets come as typed: what they mean depends on the table."""

    opens_table: ClassVar[bool] = False

    @property
    def stake_varies(self) -> bool:
        """Whether the command's stake is worked out only when it is obeyed, as that of `max` is."""
        return False


@dataclass(frozen=True)
class Join(Command):
    opens_table: ClassVar[bool] = True

    buy_in: str | None = None
    rules: str | None = None

    @property
    def stake_varies(self) -> bool:
        return self.buy_in is not None and not self.buy_in.isdigit()


@dataclass(frozen=True)
class PlaceBets(Command):
    opens_table: ClassVar[bool] = True

    amount: str | Chip
    on: str

    @property
    def stake_varies(self) -> bool:
        return isinstance(self.amount, Chip) or not self.amount.isdigit()


@dataclass(frozen=True)
class Stay(Command):
    """Keep one's seat, or take it again, without starting a new buy-in."""

    opens_table: ClassVar[bool] = True


@dataclass(frozen=True)
class SitDown(Command):
    """A join with no options, except that it keeps a buy-in: a stray click must not lift one."""

    opens_table: ClassVar[bool] = True


@dataclass(frozen=True)
class OpenShared(Command):
    """Asks `Game.open` for a table where all play at once, unless the server has chosen otherwise."""


@dataclass(frozen=True)
class Undo(Command):
    pass


@dataclass(frozen=True)
class Rebet(Command):
    once: bool = False
    """Whether to refuse the rebet if the bets are down again already, as after a double tap."""

    @property
    def stake_varies(self) -> bool:
        return True


class SavedBet(NamedTuple):
    name: str
    stake: int
    any_size: bool = False
    """Whether the bet was below its table's minimum, as only a part of a call bet can be."""


@dataclass(frozen=True)
class PlaceSaved(Command):
    """Make the bets that the player saved with this ID, all or none. The casino fills `bets` in."""

    opens_table: ClassVar[bool] = True
    id: int
    bets: tuple[SavedBet, ...] = ()


@dataclass(frozen=True)
class Leave(Command):
    pass


@dataclass(frozen=True)
class Parlay(Command):
    """Stake again the bets that have just won, with their winnings."""

    on: str | None = None
    """The winning bets to stake again. None means all of them."""

    @property
    def stake_varies(self) -> bool:
        return True


@dataclass(frozen=True)
class Clause:
    """One command of a line of table talk, with the plainest words for it."""

    command: Command
    form: str
    amount: str = ""
    on: str = ""

    def __str__(self) -> str:
        return self.form.format(amount=self.amount, on=self.on)


@dataclass(frozen=True)
class Line(Command):
    """A line of table talk. Its clauses are carried out all or none, and its bets are undone as one."""

    clauses: tuple[Clause, ...]

    def __str__(self) -> str:
        return "; ".join(map(str, self.clauses))

    @property
    def stake_varies(self) -> bool:
        return any(clause.command.stake_varies for clause in self.clauses)

    @contextmanager
    def rewording(self, index: int) -> Iterator[None]:
        """Make the suggestions for one clause into whole lines, in `try_on`."""
        try:
            yield
        except Refusal as refusal:
            before, (clause, *after) = self.clauses[:index], self.clauses[index:]
            mended = [replace(clause, on=on) for on in refusal.try_on]
            mended += [replace(clause, amount=amount) for amount in refusal.try_amount]
            lines = (str(Line((*before, other, *after))) for other in mended)
            refusal.try_on, refusal.try_amount = tuple(line for line in lines if line != str(self)), ()
            raise


COMMON_MOVES: Mapping[str, Command] = {
    "join": SitDown(),
    "join-wallet": Join(),
    "stay": Stay(),
    "leave": Leave(),
    "undo": Undo(),
    "rebet": Rebet(once=True),
}


@dataclass(frozen=True)
class Move:
    """A command, and the account that gives it."""

    account: int
    command: Command


@dataclass(frozen=True)
class Tick:
    """The table's deadline has come."""


@dataclass(frozen=True)
class Draw:
    """The table's seal is stored, so its result may be drawn and paid."""


@dataclass(frozen=True)
class Resume:
    """The bot is back: timers that ran out meanwhile, or that a clock set back drew out, start afresh."""


@dataclass(frozen=True)
class Void:
    """An admin returns these players' stakes, and with `eject` takes them off the table.

    At a contest's table, to be ejected is to be out of the contest.
    """

    accounts: frozenset[int]
    eject: bool = False


@dataclass(frozen=True)
class Close:
    """An admin returns every stake and ends the game."""


@dataclass(frozen=True)
class Abandon:
    """The table's channel is gone. Everyone leaves, and what rides is played out, not returned."""


@dataclass(frozen=True)
class MakeWay:
    """A contest needs the table, between two rounds. The game ends as idleness would end it."""


@dataclass(frozen=True)
class BeginContest:
    """The entrants are seated, so play starts."""


Action = Move | Tick | Draw | Resume | Void | Close | Abandon | MakeWay | BeginContest
