"""The unreliable world around the casino: its disk, its clock and its messages."""

import asyncio
from collections import Counter
from functools import partial

from bot.practice.clock import PracticeClock
from bot.service.results import SecureResults
from bot.store.engines.driver import Rejected, Unsure


class Crash(BaseException):
    """The process dies here. No handler catches it."""


class SeededResults(SecureResults):
    def __init__(self, chance):
        self.chance = chance

    def new_seed(self):
        return f"{self.chance.getrandbits(256):064x}"


class JumpingClock:
    """As on a real machine, alarms follow a steady clock, and the time of day may jump."""

    def __init__(self, now):
        self.steady, self.offset = PracticeClock(), now

    def now(self):
        return self.steady.now() + self.offset

    def call_at(self, when, callback):
        async def ring():
            alarm.cancel()
            await callback()

        # A microsecond late, or rounding could make it early.
        alarm = self.steady.call_at(when - self.offset + 1e-6, ring)
        return alarm


class Faults:
    """Stands between the writer and the real driver."""

    def __init__(self, chance):
        self.chance, self.rate = chance, 0.0
        self.injected, self.failed_writes = Counter(), 0
        self.crashed, self.lost = asyncio.Event(), asyncio.Event()

    def strikes(self, name, weight=1):
        struck = self.chance.random() < self.rate * weight
        self.injected[name] += struck
        return struck

    def attach(self, driver, reader):
        """The two connections take turns, or whichever answered first would decide what happens next."""
        commit, reconnect, turn = driver.commit, driver.reconnect, asyncio.Lock()
        self.crashed.clear()
        self.lost.clear()
        self.reconnecting = False

        async def faulty_commit(statements):
            if self.reconnecting:
                await commit(statements)
                return
            async with turn:
                await settle()
                await commit_or_fail(statements)

        async def commit_or_fail(statements):
            statements = list(statements)
            self._crash_if("crashes before a commit")
            if self.strikes("failed writes", 3):
                self.failed_writes += 1
                broken = "INSERT INTO nowhere VALUES (1)", [()]
                statements.insert(self.chance.randint(0, len(statements)), broken)
            if self.strikes("rejected writes", 3):
                self.failed_writes += 1
                raise Rejected("A simulated value cannot be stored.")
            self._lose_if(driver, "connections lost before a commit")
            await commit(statements)
            self._lose_if(driver, "connections lost after a commit")
            self._crash_if("crashes after a commit")

        async def patient(fetch, *query):
            async with turn:
                await settle()
                return await fetch(*query)

        async def steady_reconnect():
            self.reconnecting = True
            try:
                await reconnect()
            finally:
                self.reconnecting = False

        driver.commit, driver.reconnect = faulty_commit, steady_reconnect
        driver.fetch, reader.fetch = partial(patient, driver.fetch), partial(patient, reader.fetch)

    def _lose_if(self, driver, name):
        """Either way, the writer cannot tell whether the commit was made."""
        if driver.is_remote and self.strikes(name):
            self.failed_writes += 1
            driver._drop(driver._connection)
            self.lost.set()
            raise Unsure("A simulated connection was lost")

    def _crash_if(self, name):
        if self.crashed.is_set() or self.strikes(name):
            self.crashed.set()
            raise Crash


async def settle():
    """Let every task run until it waits for the database, whose own timing then decides nothing."""
    for _ in range(8):
        await asyncio.sleep(0)
