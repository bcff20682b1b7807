"""Steps that say who takes another step and where, or that its refusal is no fault."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from benchmarks.sweep.recipe import Step
from benchmarks.sweep.stage import Stage

_AT_ONCE = 25
"""A crowd comes in groups of this many, as people never act all at once."""


class By(Step):
    """Have other users take a step, all at once."""

    def __init__(self, users: Callable[[Stage], Iterable[int]], step: Step) -> None:
        self.name, self._users, self._step = step.name, users, step

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def act() -> None:
            await asyncio.gather(*actions)

        actions = [await self._step.prepare(stage, one) for one in self._users(stage)]
        return act()


class Everyone(Step):
    """Have all the players take a step, in the order of their seats."""

    def __init__(self, step: Step, *, but: Callable[[Stage], int] = lambda _: 0) -> None:
        self.name, self._step, self._but = step.name, step, but

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def act(player: int) -> None:
            async with room:
                await (await self._step.prepare(stage, player))

        async def all_act() -> None:
            await asyncio.gather(*(act(one) for one in stage.size.players if one != self._but(stage)))

        room = asyncio.Semaphore(_AT_ONCE)
        return all_act()


class Perhaps(Step):
    """Take a step that may be refused."""

    def __init__(self, step: Step) -> None:
        self._step = step

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def act() -> None:
            await (await self._step.prepare(stage, user))
            await stage.log.faults()

        return act()


class OnAnotherServer(Step):
    """Take a step on a server where none has been taken, for an action that a server may seldom take."""

    def __init__(self, step: Step) -> None:
        self.name, self._step = step.name, step

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        return await self._step.prepare(replace(stage, channel=stage.others.pop()), user)


def by(user: int, step: Step) -> Step:
    return By(lambda _: [user], step)


def the_others(step: Step) -> Step:
    """Have everyone take a step but the player whose recipe it is."""
    return Everyone(step, but=lambda stage: stage.player)
