"""Odds and simulations under a server's payouts."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.core.bets import Choice
from bot.core.game import Game
from bot.core.house import Rules
from bot.core.model import Model
from bot.core.refusal import Refusal
from bot.core.spelling import bet_list, one_bet, read_each
from bot.odds import jobs
from bot.odds.exact import Odds
from bot.odds.rounds import RoundOdds
from bot.odds.runs import Run, parse_rounds
from bot.service.clock import Clock
from bot.service.workers import Worker
from bot.store.draft import Draft
from bot.store.records import Place
from bot.store.writer import Writer

V = TypeVar("V")

COOLDOWN_SECONDS = 30
MOST_BETS_ASKED = 5
SOLVER_SECONDS = 60
SIMULATOR_SECONDS = 15 * 60
"""As long as Discord takes an answer. The longest simulation needs a minute or two of an idle core."""


@dataclass(frozen=True)
class Subject:
    """A game under the server's payouts as they are now."""

    game: str
    model: Model
    at_table: Rules | None
    """The rules of the table in the channel, which may have opened with other payouts."""


class Study:
    def __init__(self, writer: Writer, games: Mapping[str, Game], clock: Clock) -> None:
        self._writer, self._games, self._clock = writer, games, clock
        # Two, so that a question of odds never waits for a long simulation.
        self._solver = Worker(most_waiting=32, most_seconds=SOLVER_SECONDS, niceness=5)
        self._simulator = Worker(most_waiting=8, most_seconds=SIMULATOR_SECONDS, niceness=15)
        self._simulating: set[int] = set()
        self._resting: TTLCache[int, float] = TTLCache(10_000, COOLDOWN_SECONDS, clock.now)

    def close(self) -> None:
        self._solver.close()
        self._simulator.close()

    async def subject(self, place: Place, rule_set: str | None = None) -> Subject:
        """The rule set is the one asked for, or else that of the channel's table, or else the server's."""

        async def decide(draft: Draft) -> Subject:
            rules = table.state.rules if (table := draft.table(place)) else None
            model = self._games[place.game].model(draft.house, rule_set or (rules.name if rules else None))
            return Subject(place.game, model, rules)

        return await self._writer.submit(place.guild_id, None, decide)

    async def odds(self, model: Model, on: str) -> list[Odds]:
        names = bet_list(on)
        if len(names) > MOST_BETS_ASKED:
            raise Refusal(
                f"Ask for up to {MOST_BETS_ASKED} bets at a time, or for none to see them all ranked."
            )
        return await self.solve(
            [(model, choice) for choice in read_each(model.spell_out(names), model.parse)]
        )

    async def solve(self, questions: list[tuple[Model, Choice[Any]]]) -> list[Odds]:
        return await self._solver.run(jobs.odds_of_each, questions)

    async def offload(self, job: Callable[[], V]) -> V:
        """Run other brief, heavy work in the process that solves odds."""
        return await self._solver.run(job)

    async def overview(self, model: Model) -> tuple[list[Odds], RoundOdds | None]:
        return await self._solver.run(jobs.overview, model)

    async def simulate(self, guild_id: int, model: Model, on: str, rounds: str | None) -> tuple[Run, bytes]:
        """Play a bet many times. Gives the run, and its chart as a PNG."""
        choice, count = model.parse(one_bet(on)), parse_rounds(rounds)
        if guild_id in self._simulating:
            raise Refusal("A simulation is running on this server. Try again when its chart is up.")
        if (until := self._resting.get(guild_id)) is not None:
            wait = math.ceil(until - self._clock.now())
            raise Refusal(f"The simulator rests {COOLDOWN_SECONDS} s after each run. Try again in {wait} s.")
        self._simulating.add(guild_id)
        try:
            result = await self._simulator.run(jobs.simulate_and_chart, model, choice, count)
        finally:
            self._simulating.remove(guild_id)
        self._resting[guild_id] = self._clock.now() + COOLDOWN_SECONDS
        return result
