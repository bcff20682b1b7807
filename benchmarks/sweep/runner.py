"""Following the recipes at one size, and measuring the action of each."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.sweep.bystander import Bystander
from benchmarks.sweep.recipe import NotMeasured, Recipe, Situation, Step
from benchmarks.sweep.recipes import CLEAR_CHANNEL, WARM_UP
from benchmarks.sweep.result import Cost, Result
from benchmarks.sweep.size import ADMIN, NEWCOMER, Size
from benchmarks.sweep.stage import Stage, staged
from loopback.payloads import snowflake
from loopback.server import megabytes_of

_BRIEF_SECONDS, _LINGERING_SECONDS = 0.03, 1.1
"""How long a silence ends an action's aftermath. A card is edited at most once a second."""
_RETRY_SECONDS = 6
"""An action is not tried again once this long has been spent on it."""
_MEDIAN_DRIFT = 0.7
"""The median may yet fall, so a wait that nearly misses is tried again too."""
_PATIENCE_SECONDS = 120


@dataclass
class Sweep:
    """What was found at one size."""

    results: dict[str, Result] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    median: float = 0
    controls: set[str] = field(default_factory=set)
    """The custom IDs that the bot showed."""


async def sweep(
    recipes: Iterable[Recipe], size: Size, smaller: Mapping[str, Result], postgres_url: str | None = None
) -> Sweep:
    """`smaller` has the results at a tenth of this size, by which an action may earn another try."""
    found = Sweep()
    async with staged(size, postgres_url) as stage:
        runner = _Runner(stage)
        await runner.warm_up()
        for recipe in recipes:
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    found.results[recipe.name] = await runner.measure(recipe, smaller.get(recipe.name))
            except (NotMeasured, TimeoutError) as error:
                found.failures[recipe.name] = str(error) or "It was never answered"
                await runner.recover()
        found.median, found.controls = runner.bystander.median, stage.discord.rest.controls
    return found


class _Runner:
    def __init__(self, stage: Stage) -> None:
        self._stage, self.bystander = stage, Bystander(stage)
        self._situation: Situation | None = None
        self._stale_at = 0.0
        self._unused: list[int] = []

    async def warm_up(self) -> None:
        """Start the worker processes, so that no action is blamed for their imports."""
        await self._take(WARM_UP, ADMIN)
        await self.bystander.wait_for_quiet(_LINGERING_SECONDS)

    async def recover(self) -> None:
        assert self._stage.bot.process.returncode is None, self._stage.bot.log[-2_000:]
        self._situation = None
        await self._stage.log.faults()

    async def measure(self, recipe: Recipe, smaller: Result | None) -> Result:
        # The smaller size is only a baseline for time and memory, so no time is spent lingering there.
        quiet_seconds = _LINGERING_SECONDS if recipe.lingers and smaller else _BRIEF_SECONDS
        await self._bring_about(recipe.given)
        give_up = time.monotonic() + _RETRY_SECONDS
        result = Result((await self._try(recipe, quiet_seconds),))
        while len(result.tries) < recipe.tries and time.monotonic() < give_up:
            stalls = result.stalls(self.bystander.median * _MEDIAN_DRIFT)
            if not (stalls or (smaller and result.slows(smaller, grows=recipe.grows))):
                break
            result = Result((*result.tries, await self._try(recipe, quiet_seconds)))
        return result

    async def _try(self, recipe: Recipe, quiet_seconds: float) -> Cost:
        stage = self._stage
        await self._bring_about(recipe.given)
        stage.player = self._unused[-1] if recipe.by else self._unused.pop()
        user = snowflake() if recipe.by == NEWCOMER else recipe.by or stage.player
        await self._take(recipe.setup, user)
        action = await recipe.action.prepare(stage, user)
        await self.bystander.wait_for_quiet(_BRIEF_SECONDS)
        cost = await self._watch(action, quiet_seconds)
        if recipe.spoils:
            self._situation = None
        await stage.check(user, recipe.refusal)
        return cost

    async def _watch(self, action: Awaitable[object], quiet_seconds: float) -> Cost:
        async def timed() -> float:
            started = time.perf_counter()
            await action
            return time.perf_counter() - started

        stage = self._stage
        before, stage.shell_megabytes = _reset_peaks(stage.bot.family()), 0
        # A collection in this process would look like a stall in the bot.
        gc.disable()
        acting = asyncio.create_task(timed())
        try:
            wait = await self.bystander.longest_wait(acting, quiet_seconds)
        finally:
            gc.enable()
            acting.cancel()
        growth = sum(max(0, megabytes_of(pid, "VmHWM") - held) for pid, held in before.items())
        return Cost(acting.result(), wait, growth + stage.shell_megabytes)

    async def _bring_about(self, situation: Situation) -> None:
        if situation is self._situation and self._unused and time.monotonic() < self._stale_at:
            return
        stage = self._stage
        await stage.close_felts()
        await self._take(CLEAR_CHANNEL, ADMIN)
        stage.channel, stage.since = stage.stacked if situation.stacked else stage.fair, snowflake()
        self._situation, self._stale_at = situation, time.monotonic() + situation.lasts
        # The first player is kept back, to hold the dice.
        self._unused = list(stage.size.players[1:])
        await self._take(situation.steps, ADMIN)

    async def _take(self, steps: Iterable[Step], user: int) -> None:
        for step in steps:
            await (await step.prepare(self._stage, user))
            await self._stage.check(user)


def _reset_peaks(processes: Iterable[int]) -> dict[int, float]:
    """Have Linux measure each process's peak from now on, and return the megabytes that it holds."""
    held = {}
    for pid in processes:
        with suppress(FileNotFoundError, ProcessLookupError):
            Path(f"/proc/{pid}/clear_refs").write_text("5")
            held[pid] = megabytes_of(pid, "VmRSS")
    return held
