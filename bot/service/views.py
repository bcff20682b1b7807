"""A table as one viewer sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.actions import Command, Move, PlaceBets
from bot.core.bets import Offer
from bot.core.copying import replace
from bot.core.events import Event, Placed, Placement
from bot.core.game import Game, GameWithOdds, Moment, R, ResultStream, Transition
from bot.core.model import Model
from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal
from bot.core.seating import T
from bot.core.settings import GuildSettings
from bot.core.table import Seat, Table
from bot.store.records import FinalSeat, Player, Round, SavedBets, TableKey


class StepId(NamedTuple):
    """Names the table, and the step of its game, that a control is for.

    Where no table is open, it is 0 and the number of the channel's latest result.
    """

    table_id: int
    step: int


@dataclass(frozen=True, kw_only=True)
class TableView:
    """A table and its players.

    A view that leaves the service is committed, and has been through `seen_by`.
    """

    key: TableKey
    game: Game
    table_id: int | None
    """None when no table is open: `table` is then the one that ended, or the one that would open."""
    table: Table[Any]
    players: Mapping[int, Player]
    """By account: everyone seated, and the actor."""
    settings: GuildSettings
    now: float
    deadline: float | None
    """When the table's next timer runs out."""
    seed_hash: str
    """The hash of the secret seed for the next result."""
    actor: int | None = None
    """The account that acted, or that looks."""
    events: tuple[Event, ...] = ()
    rounds: tuple[Round, ...] = ()
    """The rounds that the action ended, with their seeds."""
    buy_in: int | None = None
    """What is left of the actor's buy-in from an earlier seat, if they have none now."""
    ended_id: int | None = None
    """The table whose game the action ended."""
    latest_round: int = 0
    """The number of the channel's latest result. It is looked up only if no table is open."""
    is_kept: bool = False
    """Whether a feature keeps the actor at this table, though they have no seat. Only table talk asks."""
    saved: tuple[SavedBets, ...] = ()
    """The actor's saved bets that a line of table talk names."""
    contest_words: Any = None
    """The `ContestWords` of the feature that runs contests. The service only passes them on."""

    def seen_by(self, viewer: int | None) -> "TableView":
        """Return the view without what the game hides from this account, or from an onlooker."""
        table = self.game.conceal(self.table, viewer)
        return self if table is self.table else replace(self, table=table)

    def for_onlooker(self) -> "TableView":
        return replace(self.seen_by(None), actor=None)

    def table_as(self, table_type: type[T]) -> T:
        """Return the table as a game's own type of table, which it must be."""
        assert isinstance(self.table, table_type)
        return self.table

    @property
    def own_seat(self) -> Seat[Any] | None:
        return self.table.seat_of(self.actor)

    @property
    def step(self) -> StepId:
        if self.table_id is None:
            return StepId(0, self.latest_round)
        return StepId(self.table_id, self.game.step(self.table, self.own_seat))

    def is_current(self, step: StepId) -> bool:
        """Return whether a control that was made at this step still works for the actor."""
        oldest = self.step
        newest = StepId(self.table_id, self.game.step(self.table, None)) if self.table_id else oldest
        return oldest <= step <= newest

    @property
    def moves(self) -> frozenset[str]:
        """The verbs that the actor may use now or, with no actor, that anyone may."""
        seats = [self.own_seat] if self.actor is not None else [None, *self.table.seats]
        return frozenset(verb for seat in seats for verb in self.game.legal_moves(self.table, seat))

    @property
    def offers(self) -> list[Offer]:
        """The bets that are open to the actor, with their payouts and limits."""
        return self.game.offers(self.table, self.own_seat)

    @property
    def chip(self) -> int:
        """What a bet button stakes for the actor here."""
        assert self.actor is not None
        player = self.players[self.actor]
        size = (self.table.contest and player.tournament_chip) or player.chip
        return min(max(size, self.table.rules.min_bet), self.table.rules.max_bet)

    def with_chip(self, command: Command) -> Command:
        """Return the command with the actor's chip size filled in, if it is a tap on a bet."""
        if isinstance(command, PlaceBets) and command.amount == Chip():
            return replace(command, amount=Chip(self.chip))
        return command

    @property
    def final_seats(self) -> list[FinalSeat]:
        return [
            FinalSeat(number=s.number, account=s.account, net=s.net, wallet=self.players[s.account].balance)
            for s in self.table.seats
        ]

    def funds(self, account: int) -> int:
        """Return what a player's bets here come from: their wallet or, in a contest, their stack."""
        return self.table.funds(self.table.seat_of(account), self.players[account].balance)

    def model(self, rule_set: str | None = None) -> Model:
        """Return the game's model under the server's payouts now, by default with this table's rule set."""
        if not isinstance(self.game, GameWithOdds):
            raise Refusal("no_odds", game=self.game.name)
        if rule_set not in (None, *self.game.rule_sets):
            raise Refusal("out_of_range", name="rules")
        return self.game.model(self.settings, rule_set or self.table.rules.name)

    def moment(self, table_id: int, results: ResultStream, next_round: int = 1) -> Moment:
        funds = {account: player.balance for account, player in self.players.items()}
        return Moment(
            now=self.now,
            table_id=table_id,
            funds=funds,
            results=results,
            buy_in=self.buy_in,
            round=next_round,
        )

    def preview(self, command: Command) -> Transition | None:
        """Return what the command would do if the actor gave it, or None if it would be refused."""
        assert self.actor is not None
        try:
            return self.game.apply(
                self.table, Move(self.actor, command), self.moment(self.table_id or 0, _stand_in)
            )
        except Refusal:
            return None

    def stakes_of(self, command: Command) -> list[Placement]:
        """Return the bets that the command would put down now. Empty if it would be refused."""
        events = transition.events if (transition := self.preview(command)) else ()
        return [bet for event in events if isinstance(event, Placed) for bet in event.bets]

    def cost_of(self, command: Command) -> int:
        """Return how many chips the command would stake now."""
        return sum(bet.amount for bet in self.stakes_of(command))


def _stand_in(_index: int, outcomes: Sequence[R], /) -> R:
    """Draw the first outcome, since a preview must learn nothing of the real draws."""
    return outcomes[0]
