"""Playing the games that have no table. Each player has a machine of their own, with its own seed."""

from dataclasses import replace
from typing import Any

from bot.core.actions import Move
from bot.core.machine import Machine
from bot.core.refusal import Refusal
from bot.service.access import check_allowed, check_offered
from bot.service.admin_log import is_archiving
from bot.service.commands import Play
from bot.service.requests import Request, TableRefusal
from bot.service.tables.engine import TableEngine
from bot.service.tables.fairness import hash_of
from bot.service.views import TableView
from bot.service.wallets.accounts import check_welcome, onlooker_for, player_for
from bot.store.records import OpenTable, OwnMachine, Player
from bot.store.unit_of_work import UnitOfWork
from bot.store.writer import Writer


class Machines:
    """Plays the machines. In its views, `seed_hash` and `step` are the player's own, whatever the channel."""

    def __init__(self, writer: Writer, engine: TableEngine) -> None:
        self._writer, self._engine = writer, engine

    async def show(self, request: Request[Any], game: str) -> TableView:
        """Store a seed for the player if they have none, so that even their first result can be proved."""
        if not isinstance(self._engine.games[game], Machine):
            raise Refusal("out_of_range", name="game")

        async def decide(unit: UnitOfWork) -> TableView:
            player = await onlooker_for(unit, request.member)
            _check_access(unit, request, game, player)
            machine = await unit.machine(player.account, game)
            if machine is None:
                machine = unit.set_machine(player.account, game, self._new_machine(unit))
            return _at(await self._engine.survey_in(unit, request.channel, game, player), machine)

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    async def play(self, request: Request[Any], play: Play) -> TableView:
        """Pull once.

        The stake, the result and the next seed are one commit, so no stake waits for a result.
        """

        async def decide(unit: UnitOfWork) -> TableView:
            player = await player_for(unit, request.member)
            _check_access(unit, request, play.game, player)
            if await is_archiving(unit):
                raise Refusal("season_starting")
            machine = await unit.machine(player.account, play.game)
            before = _at(await self._engine.survey_in(unit, request.channel, play.game, player), machine)
            try:
                if play.step is not None and not before.is_current(play.step):
                    raise Refusal("machine_moved_on")
                return self._pull(unit, before, Move(player.account, play.command), machine)
            except Refusal as refusal:
                raise TableRefusal(refusal, before) from None

        return await self._writer.submit(request.guild_id, request.action_id, decide)

    def _pull(self, unit: UnitOfWork, before: TableView, move: Move, machine: OwnMachine | None) -> TableView:
        # A seed that is chosen after its request has come proves nothing, so it gets no input.
        inputs = (str(unit.action_id),) if machine else ()
        machine = machine or self._new_machine(unit)
        record = OpenTable(
            id=machine.id, version=0, deadline=unit.now, seed=machine.seed, inputs=inputs, state=before.table
        )
        transition, players, rounds, _ = self._engine.decide(unit, before, record, move)
        machine = machine._replace(seed=self._engine.new_seed(), last_round=rounds[-1].number)
        unit.set_machine(move.account, before.key.game, machine)
        return replace(_at(before, machine), players=players, events=transition.events, rounds=rounds)

    def _new_machine(self, unit: UnitOfWork) -> OwnMachine:
        return OwnMachine(id=unit.next_number(), seed=self._engine.new_seed(), last_round=0)


def _check_access(unit: UnitOfWork, request: Request[Any], game: str, player: Player) -> None:
    check_offered(unit.settings, game)
    check_welcome(player, unit.now)
    check_allowed(unit.settings, request.channel)


def _at(view: TableView, machine: OwnMachine | None) -> TableView:
    if machine is None:
        return view
    return replace(view, seed_hash=hash_of(machine.seed), latest_round=machine.last_round)
