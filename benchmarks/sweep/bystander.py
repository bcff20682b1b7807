"""A player on another server, who bets over and over, and notes how long each bet waits."""

import asyncio
import statistics
import time

from benchmarks.sweep.size import BYSTANDER
from benchmarks.sweep.stage import Stage

_PAUSE_SECONDS = 0.003
_CALM_BETS = 5


class Bystander:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._quiet_waits: list[float] = []

    @property
    def median(self) -> float:
        """The median wait of the bets that were made between actions, in seconds."""
        return statistics.median(self._quiet_waits)

    async def wait_for_quiet(self, seconds: float) -> None:
        self._quiet_waits += (await self._bet_until_quiet(seconds))[-_CALM_BETS:]

    async def longest_wait(self, action: asyncio.Future[float], seconds: float) -> float:
        """Bet during an action, and afterwards until its server has heard nothing for some seconds."""
        waits = []
        while not action.done():
            waits.append(await self._bet())
        return max(waits + await self._bet_until_quiet(seconds))

    async def _bet_until_quiet(self, seconds: float) -> list[float]:
        """A stalled bot is silent too, so it must also answer some bets in the silence."""
        waits: list[float] = []
        while len(waits) < _CALM_BETS or self._stage.quiet_seconds() < max(seconds, sum(waits[-_CALM_BETS:])):
            waits.append(await self._bet())
        return waits

    async def _bet(self) -> float:
        stage, started = self._stage, time.perf_counter()
        asked = await stage.answered(
            stage.discord.slash(BYSTANDER, stage.elsewhere, "roulette bet", amount="1", on="red")
        )
        waited = time.perf_counter() - started
        del stage.discord.rest.asked[asked.id]
        await asyncio.sleep(_PAUSE_SECONDS)
        return waited
