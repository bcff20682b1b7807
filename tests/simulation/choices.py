"""Table talk in the simulation, and the check that a wallet is staked only at a game that its owner chose."""

from collections import defaultdict

from bot.core.actions import Join, Move
from bot.core.events import Placed
from bot.service.commands import Say
from tests.support.pure import GAMES

LINES = [
    "max odd",
    "10 on red",
    "5 on 6",
    "10 pass",
    "max odds",
    "5 on 17",
    "deal 10",
    "craps: 5 on the field",
]
GUARD_SECONDS = 300


class ChoiceWatcher:
    def __init__(self):
        self.faults, self.lines_staked = [], 0
        self._lines, self._stakes, self._ends = {}, {}, defaultdict(dict)
        self._joins = defaultdict(int)
        """By table key and account, the latest table that they tried to join, or were free to."""

    def line(self, chance, action_id):
        self._lines[action_id] = chance.choice(LINES)
        return Say(self._lines[action_id])

    def attach(self, engine):
        apply = engine.apply

        def watched(unit, before, action):
            after = apply(unit, before, action)
            if isinstance(action, Move):
                self._see(unit, before, action, after)
            return after

        engine.apply = watched

    def _see(self, unit, before, move, after):
        table_id = after.table_id or after.ended_id
        # A seat that was taken once the guard had lapsed stays good, even if the clock is then set back.
        end = self._latest_end(after, move.account)
        if isinstance(move.command, Join) or (end and after.now >= end.now + GUARD_SECONDS):
            self._joins[after.key, move.account] = table_id
        if after.table.contest or not any(isinstance(event, Placed) for event in after.events):
            return
        has_joined = self._joins[after.key, move.account]
        self._stakes[unit.guild_id, unit.action_id] = (after, move.account, has_joined)
        if (line := self._lines.get(unit.action_id)) is None:
            return
        self.lines_staked += 1
        others = [unit.table(after.key._replace(game=game)) for game in GAMES if game != after.key.game]
        is_elsewhere = any(_is_active(table.state, move.account) for table in others if table)
        # Not an assert, which the service would take for a broken table.
        if is_elsewhere and not _is_active(before.table, move.account) and after.key.game not in line:
            self.faults.append("a line was heard at a game that its player was not playing")

    def _latest_end(self, view, account):
        """Only the latest tournament counts. With the clock set back, an earlier one may look recent."""
        table_id, ends = view.table_id or view.ended_id, reversed(self._ends[view.key].values())
        return next((end for end in ends if end.ended_id < table_id and end.table.seat_of(account)), None)

    def see(self, view):
        """Note a stored view, if a tournament ends in it."""
        if view.ended_id and view.table.contest:
            self._ends[view.key][view.ended_id] = view

    def check(self, acknowledged):
        assert not self.faults, self.faults[0]
        for view, account, has_joined in (
            self._stakes[key] for key, _ in acknowledged if key in self._stakes
        ):
            end = self._latest_end(view, account)
            if end and 0 <= view.now - end.now < GUARD_SECONDS:
                assert has_joined > end.ended_id, "a late bet staked an entrant's wallet"
        self._stakes.clear()


def _is_active(table, account):
    return any(seat.account == account for seat in table.active_seats)
