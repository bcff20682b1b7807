"""Many servers at play through the real service and store, with faults. A seed decides everything."""

import asyncio
import itertools
import random
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field

from bot.core.events import Placed
from bot.core.refusal import Refusal
from bot.games.catalogue import GAMES
from bot.service.casino import Casino
from bot.service.reports import Caller, Report
from bot.store.audit import audit
from bot.store.driver import StoreError
from bot.store.writer import Repeated
from tests.simulation import moves
from tests.simulation.draws import DrawWatcher
from tests.simulation.faults import Crash, Faults, JumpingClock, SeededResults
from tests.simulation.invariants import Inspector

FAULT_RATE = 0.01
DAY = 86_400


@dataclass
class Step:
    acknowledged: list = field(default_factory=list)
    turned_away: list = field(default_factory=list)
    cut_off: list = field(default_factory=list)
    shown: list = field(default_factory=list)


class World:
    def __init__(self, database, seed):
        self.database, self.seed, self.chance = database, seed, random.Random(seed)
        self.faults, self.inspector = Faults(self.chance), Inspector(range(1, moves.SERVERS + 1))
        self.clock, self.casino, self.step = JumpingClock(1_000 * DAY), None, Step()
        self.draws = DrawWatcher()
        self.ids, self.counts = itertools.count(1), Counter()
        self.sent, self.held_up, self.stamps = deque(maxlen=500), [], {}

    async def run(self, actions):
        try:
            await self._start()
            self.faults.rate = FAULT_RATE
            while self.counts["actions"] < actions:
                await self._take_step()
            await self._wind_down()
        except Exception as error:
            raise AssertionError(
                f"{error!r} after {self.counts['actions']:,} actions. Replay it with "
                f"`uv run pytest tests/simulation -k invariants --seed {self.seed} --actions {actions}`"
            ) from error
        finally:
            await self._pull_the_plug()
        seen = {"transfers": self.inspector.transfers, "results drawn again": self.draws.repeats}
        return self.counts + self.faults.injected + Counter(seen)

    async def announce(self, report):
        if self.faults.strikes("failed sends", 10):
            raise ConnectionError("A simulated send failed")
        self._show(report)

    async def _start(self):
        self.clock = JumpingClock(self.clock.now())
        self.casino = await Casino.open(self.database, GAMES.values(), self.clock, SeededResults(self.chance))
        self.casino.sweeps.step = 3
        self.faults.attach(self.casino._memory.database.driver)
        self.draws.attach(self.casino.tables._floor)
        await self._until_done_or_crash([self.casino.start(self)])
        self.casino.housekeeping.stop()

    async def _pull_the_plug(self):
        """No action in hand is finished: once it has crashed, every commit fails."""
        if self.casino:
            self.faults.crashed.set()
            await self.casino.close()
            with suppress(AttributeError, asyncio.CancelledError):
                self.casino._writer._task.exception()

    async def _take_step(self):
        if self.faults.strikes("clock jumps", 6):
            # More forward than back, or in a long run every player would end up waiting out an exclusion.
            self.clock.offset += self.chance.choice([-3_600, -900, -20, 20, 3_600, DAY])
        work = [self._deliver(*action) for action in self._arrivals()]
        seconds = self.chance.choices([0, 1, 5, 20, 400], [30, 40, 20, 9, 1])[0]
        work.insert(self.chance.randint(0, len(work)), self.clock.steady.advance(seconds))
        await self._until_done_or_crash(work)
        while self.faults.crashed.is_set():
            await self._pull_the_plug()
            self.clock.offset += self.chance.choice([0, 2, 40, 3_600])
            await self._start()
        await self._check()

    async def _until_done_or_crash(self, work):
        tasks = [asyncio.create_task(job) for job in work]
        while not (all(task.done() for task in tasks) and not self.faults.lost.is_set()):
            events = [asyncio.create_task(event.wait()) for event in (self.faults.crashed, self.faults.lost)]
            all_done = asyncio.create_task(asyncio.wait(tasks))
            await asyncio.wait([all_done, *events], return_when=asyncio.FIRST_COMPLETED)
            for waiter in (all_done, *events):
                waiter.cancel()
            if self.faults.crashed.is_set():
                break
            if self.faults.lost.is_set():
                # Those whose commit is in doubt wait for the clock to bring the next try.
                self.faults.lost.clear()
                tasks.append(asyncio.create_task(self.clock.steady.advance(0.001)))
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    def _arrivals(self):
        for _ in range(self.chance.choice([1, 5, 20, 60])):
            if self.sent and self.faults.strikes("repeated interactions", 5):
                yield self.sent[-min(len(self.sent), self.chance.choice([1, 10, 500]))]
            elif self.held_up and self.chance.random() < 0.03:
                yield self.held_up.pop(0)
            elif self.faults.strikes("late interactions", 3):
                self.held_up.append(self._new_action())
            else:
                self.sent.append(self._new_action())
                yield self.sent[-1]

    def _new_action(self):
        chance = self.chance
        where = chance.randint(1, moves.SERVERS), chance.randint(1, moves.CHANNELS)
        caller = Caller(str(next(self.ids)), *where, moves.member(chance))
        if chance.random() < 0.1:
            return caller, moves.other_move(chance, caller), None
        place = caller.place(chance.choice(list(GAMES)))
        stamp = self.stamps.get(place) if chance.random() < 0.3 else None
        return caller, moves.play(caller, place.game, moves.table_command(chance, place.game), stamp), stamp

    async def _deliver(self, caller, move, stamp):
        key, failed_before = (caller.guild_id, caller.action_id), self.faults.failed_writes
        self.counts["actions"] += 1
        away = self.casino._writer.away
        try:
            answer = await move(self.casino)
        except (asyncio.CancelledError, Crash):
            self.step.cut_off.append(key)
        except (Refusal, Repeated):
            self.step.turned_away.append(key)
        except StoreError:
            assert away or self.faults.failed_writes > failed_before, "a write failed by itself"
            self.step.turned_away.append(key)
        else:
            if answer is not None:
                self._take_answer(key, answer, stamp)

    def _take_answer(self, key, answer, stamp):
        stake = None
        if isinstance(answer, Report):
            if answer.refusal and not answer.events:
                self.step.turned_away.append(key)
                return
            if stamp and answer.rounds:
                assert answer.table.played - len(answer.rounds) == stamp.played, "a stale button threw"
            stake = sum(bet.amount for e in answer.events if isinstance(e, Placed) for bet in e.bets) or None
            self._show(answer)
        self.counts["acknowledged"] += 1
        self.step.acknowledged.append((key, stake))

    def _show(self, report):
        self.stamps[report.place] = report.stamp
        self.step.shown += [(report.place.guild_id, played) for played in report.rounds]
        self.counts["results"] += len(report.rounds)

    async def _check(self):
        step, self.step, fetch = self.step, Step(), self.casino.reader.driver.fetch
        assert not self.draws.faults, self.draws.faults[0]
        await self.inspector.check(fetch, step)
        alarms = self.casino._timers._alarms
        for place in await fetch("SELECT guild_id, channel_id, game FROM open_tables"):
            assert place in alarms, "a table has no timer"
            assert alarms[place].callback, "a table has no timer"

    async def _wind_down(self):
        """Left alone with no faults, every table closes and every admin action ends."""
        self.faults.rate = 0
        await self.clock.steady.advance(2 * 3_600)
        await self._check()
        fetch = self.casino.reader.driver.fetch
        assert await fetch("SELECT id FROM open_tables") == [], "a table is stuck"
        assert await fetch("SELECT guild_id FROM servers WHERE sweeping IS NOT NULL") == [], (
            "a reset is stuck"
        )
        assert [fault for server in await audit(self.database) for fault in server.faults] == []
