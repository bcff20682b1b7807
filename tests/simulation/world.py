"""Many servers at play through the real service and store, with faults. A seed decides everything."""

import asyncio
import itertools
import random
import shutil
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.core.events import Placed
from bot.core.refusal import Refusal
from bot.features.admin.restoring import Restorer
from bot.games.slots.rules.game import SLOTS
from bot.installed import feature_makers, feature_pots
from bot.service.casino import Casino
from bot.service.commands import Play, Say
from bot.service.events import TableChanged
from bot.service.requests import Actor, Channel, Refused, Request
from bot.service.services import Options, Services
from bot.service.tables.reseeding import needs_seed
from bot.store.engines.driver import StoreError
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit
from tests.simulation import moves
from tests.simulation.choices import ChoiceWatcher
from tests.simulation.community import Community
from tests.simulation.draws import DrawWatcher
from tests.simulation.faults import Crash, Faults, JumpingClock, SeededResults
from tests.simulation.invariants import Inspector
from tests.simulation.prizes import PrizeWatcher
from tests.simulation.seeds import SeedWatcher
from tests.simulation.slots import SlotsPlayers
from tests.support.features import features_with
from tests.support.pure import GAMES
from tests.support.seeds import TOKEN

FAULT_RATE = 0.01
DAY = 86_400
FIRST_RESTORE, RESTORE_EVERY = 500, 2_500
"""In actions."""
ALL_GAMES = [*GAMES.values(), SLOTS]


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
        self.draws, self.seeds, self.slots = DrawWatcher(), SeedWatcher(), SlotsPlayers()
        self.community, self.choices, self.prizes = Community(self.faults), ChoiceWatcher(), PrizeWatcher()
        self.ids, self.counts = itertools.count(1), Counter()
        self.sent, self.held_up, self.steps = deque(maxlen=500), [], {}

    async def run(self, actions):
        with self.community.watching_renewals():
            return await self._run(actions)

    async def _run(self, actions):
        try:
            await self._start()
            self.faults.rate = FAULT_RATE
            while self.counts["actions"] < actions:
                await self._take_step()
                await self._check()
                due = FIRST_RESTORE + RESTORE_EVERY * self.counts["restores"]
                if isinstance(self.database, Path) and self.counts["actions"] >= due:
                    await self._play_on_and_restore()
            await self._wind_down()
        except Exception as error:
            raise AssertionError(
                f"{error!r} after {self.counts['actions']:,} actions. Replay it with "
                f"`uv run pytest tests/simulation -k invariants --seed {self.seed} --actions {actions}`"
            ) from error
        finally:
            await self._pull_the_plug()
        seen = {
            "transfers": self.inspector.transfers,
            "results drawn again": self.draws.repeats,
            "lines staked": self.choices.lines_staked,
        }
        return self.counts + self.faults.injected + Counter(seen)

    async def listen(self, event):
        if not isinstance(event, TableChanged):
            return
        if self.faults.strikes("failed sends"):
            raise ConnectionError("A simulated send failed")
        self._show(event.view)

    async def _start(self):
        self.clock = JumpingClock(self.clock.now())
        results = SeededResults(self.chance)
        options = Options(token=TOKEN, wallets_a_step=3, features=features_with(self.community.roles))
        self.services = await Services.open(self.database, ALL_GAMES, self.clock, results, options)
        self.casino = Casino(self.services)
        self.casino.subscribe(self.listen)
        self.faults.attach(self.services.cache.database.driver, self.services.reader.driver)
        for watcher in (self.draws, self.seeds, self.choices, self.prizes):
            watcher.attach(self.services.engine)
        await self._until_done_or_crash([self.casino.start()])
        self.services.housekeeping.stop()

    async def _pull_the_plug(self):
        """No action in hand is finished: once it has crashed, every commit fails."""
        if self.casino:
            self.faults.crashed.set()
            await self.casino.close()
            with suppress(AttributeError, asyncio.CancelledError):
                self.services.writer._task.exception()

    async def _take_step(self):
        if self.faults.strikes("clock jumps", 6):
            # More forward than back, or in a long run every player would end up waiting out an exclusion.
            self.clock.offset += self.chance.choice([-3_600, -900, -20, 20, 3_600, DAY])
        work = [self._deliver(request) for request in self._arrivals()]
        seconds = self.chance.choices([0, 1, 5, 20, 400], [30, 40, 20, 9, 1])[0]
        work.insert(self.chance.randint(0, len(work)), self.clock.steady.advance(seconds))
        await self._until_done_or_crash(work)
        await self._restart_if_crashed()

    async def _restart_if_crashed(self):
        while self.faults.crashed.is_set():
            await self._pull_the_plug()
            self.clock.offset += self.chance.choice([0, 2, 40, 3_600])
            await self._start()

    async def _play_on_and_restore(self):
        """Back up, play on, and go back: by `croupier restore` and by copying the file, in turn.

        The play that is lost is another World's, so that of this one's checks only the seeds' knows of it.
        """
        await self._pull_the_plug()
        backup = self.database.with_suffix(".backup")
        backups.copy(self.database, backup)
        lost = World(self.database, self.chance.random())
        lost.seeds, lost.ids, lost.clock = self.seeds, self.ids, self.clock
        await lost._start()
        while lost.counts["actions"] < 200:
            await lost._take_step()
        await lost._pull_the_plug()
        if self.counts["restores"] % 2:
            for part in ("-wal", "-shm"):
                self.database.with_name(self.database.name + part).unlink(missing_ok=True)
            shutil.copyfile(backup, self.database)
        else:
            await Restorer(ALL_GAMES, feature_makers(), lost.clock, feature_pots()).restore(
                backup, self.database
            )
        self.counts["restores"] += 1
        self.community.see_dropped_orders(backup, self.database)
        self.draws.drawn.clear()
        self.slots.forget_machines()
        await self._start()
        await self._restart_if_crashed()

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
        channel = Channel(chance.randint(1, moves.SERVERS), chance.randint(1, moves.CHANNELS))
        member = moves.member(chance)
        actor, action_id = Actor(member, manages_server=True), str(next(self.ids))
        if chance.random() < 0.1:
            command = moves.other_command(chance)
        elif chance.random() < 0.1:
            command = self.slots.command(chance, channel.guild_id, member.user_id)
        elif chance.random() < 0.05:
            command = self.choices.line(chance, action_id)
        elif chance.random() < 0.15:
            actor, channel, command = self.community.action(chance, actor, channel)
        else:
            key = channel.table(chance.choice(list(GAMES)))
            step = self.steps.get(key) if chance.random() < 0.3 else None
            command = Play(key.game, moves.table_command(chance, key.game), step)
        return Request(action_id, actor, channel, command)

    async def _deliver(self, request):
        key, failed_before = (request.guild_id, request.id), self.faults.failed_writes
        self.counts["actions"] += 1
        # After a restore, a table takes no action until its new seed is stored, which a fault may put off.
        tables = self.services.cache.tables(request.guild_id).values()
        is_down = self.services.writer.disconnected or any(map(needs_seed, tables))
        try:
            if request.command is None:
                with suppress(StoreError, Refusal):
                    await self.casino.abandon(request.guild_id, request.channel.id)
                return
            outcome = await self.casino.submit(request)
        except (asyncio.CancelledError, Crash):
            self.step.cut_off.append(key)
            return
        if not isinstance(outcome, Refused):
            self._take_answer(key, request.command, outcome.value)
            return
        if outcome.view and outcome.view.events:  # A bet out of turn, which seats its player.
            self._take_answer(key, request.command, outcome.view)
            return
        if outcome.code == "role_not_given":  # Its price has gone out and come back.
            self._take_answer(key, request.command, None)
            return
        if outcome.code.startswith("store_"):
            assert is_down or self.faults.failed_writes > failed_before, "a write failed by itself"
        self.step.turned_away.append(key)

    def _take_answer(self, key, command, answer):
        stake = None
        self.community.see(key[0], answer)
        if getattr(command, "game", None) == SLOTS.name:
            stake = self.slots.see(command, answer)
            self._show(answer)
        elif isinstance(command, Play | Say):
            # At blackjack a step is a move, and a button outlives other players' moves.
            if command.step and answer.rounds and command.game != "blackjack":
                assert answer.table.played - len(answer.rounds) == command.step.step, "a stale button threw"
            stake = sum(bet.amount for e in answer.events if isinstance(e, Placed) for bet in e.bets) or None
            # A tournament's own chips are not in the ledger.
            stake = 0 if answer.table.contest else stake
            self._show(answer)
        self.counts["acknowledged"] += 1
        self.step.acknowledged.append((key, stake))

    def _show(self, view):
        if len(getattr(view.table, "dealer", ())) > 1:
            self.draws.faults.append("a hole card was shown")
        self.seeds.see(view)
        self.choices.see(view)
        self.steps[view.key] = view.step
        self.counts[f"{view.key.game} results shown"] += len(view.rounds)
        self.step.shown += [(view.key.guild_id, played) for played in view.rounds]

    async def _check(self):
        step, self.step, fetch = self.step, Step(), self.services.reader.driver.fetch
        assert not self.draws.faults, sorted(set(self.draws.faults))
        self.seeds.check()
        self.choices.check(step.acknowledged)
        await self.inspector.check(fetch, step)
        await self.slots.check(fetch)
        await self.prizes.check(fetch)
        await self.community.check(fetch, self.inspector.moved, self.clock.now())
        alarms = self.services.timers._alarms
        for key in await fetch("SELECT guild_id, channel_id, game FROM open_tables"):
            assert key in alarms, "a table has no timer"
            assert alarms[key].callback, "a table has no timer"

    async def _wind_down(self):
        """Left alone with no faults, every table, tournament, order and admin action ends."""
        self.faults.rate = 0
        await self.clock.steady.advance(2 * 3_600)
        await self._check()
        fetch = self.services.reader.driver.fetch
        assert await fetch("SELECT id FROM open_tables") == [], "a table is stuck"
        assert await fetch("SELECT guild_id FROM servers WHERE bulk_action IS NOT NULL") == [], (
            "a reset is stuck"
        )
        # A sign-up waits for a week, a series for three empty nights, and a timed role for all its days.
        await self.clock.steady.advance(100 * DAY)
        await self._check()
        self.counts += await self.community.check_ended(fetch)
        assert [
            fault for server in await audit(self.database, pots=feature_pots()) for fault in server.faults
        ] == []
