"""Odds and simulations under a server's payouts."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cachetools import TTLCache

from bot.core.bets import Choice
from bot.core.game import GameWithOdds
from bot.core.model import Model
from bot.core.parsing.names import bet_list, one_bet, read_each
from bot.core.refusal import Refusal
from bot.odds import jobs
from bot.odds.exact import Odds, ranking
from bot.odds.runs import Run, parse_rounds
from bot.odds.systems import SYSTEMS, Terms, Trial, check_terms
from bot.service.clock import Clock
from bot.service.views import TableView
from bot.service.workers.worker import Worker

COOLDOWN_SECONDS = 30
MOST_BETS_ASKED = 5
SOLVER_SECONDS = 60
SIMULATOR_SECONDS = 15 * 60
"""Discord accepts an answer for this long. The longest simulation needs a minute or two of a core."""


class OddsAnswer(NamedTuple):
    view: TableView
    """The channel's table, which may have opened with other payouts."""
    rule_set: str
    odds: list[Odds]
    is_ranking: bool


class Simulation(NamedTuple):
    view: TableView
    rule_set: str
    run: Run


class TriedSystem(NamedTuple):
    view: TableView
    trial: Trial


class _Rest(NamedTuple):
    until: float
    trials: list[Trial]


class OddsService:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Two, so that a question of odds never waits for a long simulation.
        self._solver = Worker(most_waiting=32, most_seconds=SOLVER_SECONDS, niceness=5)
        self._simulator = Worker(most_waiting=8, most_seconds=SIMULATOR_SECONDS, niceness=15)
        self._simulating: set[int] = set()
        self._resting: TTLCache[int, _Rest] = TTLCache(10_000, COOLDOWN_SECONDS, clock.now)

    def close(self) -> None:
        self._solver.close()
        self._simulator.close()

    async def odds(self, view: TableView, on: str | None, rule_set: str | None) -> OddsAnswer:
        model = view.model(rule_set)
        if on is None and isinstance(view.game, GameWithOdds) and view.game.main_bet():
            # Such a game has too few bets to rank, so each is shown in full.
            odds = await self.solve([(model, choice) for choice in model.catalogue()])
            return OddsAnswer(view, model.rules.name, odds, is_ranking=False)
        if on is None:
            ranked = await self._solver.run(ranking, model)
            return OddsAnswer(view, model.rules.name, ranked, is_ranking=True)
        names = bet_list(on)
        if len(names) > MOST_BETS_ASKED:
            raise Refusal("too_many_odds", most=MOST_BETS_ASKED)
        odds = await self.solve(
            [(model, choice) for choice in read_each(model.spell_out(names), model.parse)]
        )
        return OddsAnswer(view, model.rules.name, odds, is_ranking=False)

    async def solve(self, questions: list[tuple[Model, Choice[Any]]]) -> list[Odds]:
        return await self._solver.run(jobs.odds_of_each, questions)

    async def simulate(
        self, view: TableView, on: str, rounds: str | None, rule_set: str | None
    ) -> Simulation:
        model = view.model(rule_set)
        choice, count = model.parse(one_bet(on)), parse_rounds(rounds)
        with self._turn(view.key.guild_id):
            run = await self._simulator.run(jobs.simulate, model, choice, count)
        return Simulation(view, model.rules.name, run)

    async def try_system(self, view: TableView, system: str, on: str, terms: Terms) -> TriedSystem:
        """Try a system. The simulator does not rest before the others are tried on the same terms."""
        if system not in SYSTEMS:
            raise Refusal("out_of_range", name="name")
        guild_id, model = view.key.guild_id, view.model()
        choice = model.parse(one_bet(on))
        [odds] = await self.solve([(model, choice)])
        check_terms(odds, terms)
        rest = self._resting.get(guild_id)
        tried = {
            one.system: one for one in (rest.trials if rest else ()) if (one.odds, one.terms) == (odds, terms)
        }
        if system not in tried:
            with self._turn(guild_id, skips_rest=bool(tried)) as trials:
                tried[system] = await self._simulator.run(jobs.try_system, system, odds, terms)
                trials.extend(tried.values())
        return TriedSystem(view, tried[system])

    @contextmanager
    def _turn(self, guild_id: int, *, skips_rest: bool = False) -> Iterator[list[Trial]]:
        """Give a server its turn at the simulator. The list is for trials to keep while it rests."""
        if guild_id in self._simulating:
            raise Refusal("simulation_running")
        if (rest := self._resting.get(guild_id)) and not skips_rest:
            wait = math.ceil(rest.until - self._clock.now())
            raise Refusal("simulator_resting", rest=COOLDOWN_SECONDS, wait=wait)
        self._simulating.add(guild_id)
        trials: list[Trial] = []
        try:
            yield trials
        finally:
            self._simulating.remove(guild_id)
        self._resting[guild_id] = _Rest(self._clock.now() + COOLDOWN_SECONDS, trials)
