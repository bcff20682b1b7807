"""Watching every result as it is drawn, whether or not it is ever stored."""

from bot.core.actions import Move


class DrawWatcher:
    """Once a result is drawn, its bets get no other, and no player can act on it until it stands."""

    def __init__(self):
        self.drawn, self.faults, self.repeats = {}, [], 0

    def attach(self, engine):
        apply = engine.apply

        def watched(unit, before, action):
            after = apply(unit, before, action)
            if before.table_id is not None:
                self._see(before, action, after)
            return after

        engine.apply = watched

    def _see(self, before, action, after):
        # Not asserts, which the service would take for a broken table.
        table, played = (before.key.guild_id, before.table_id), before.table.played
        if isinstance(action, Move) and (*table, played) in self.drawn:
            self.faults.append("a player acted after the result was drawn")
        for number, result in enumerate(after.rounds, played):
            self.repeats += (*table, number) in self.drawn
            if self.drawn.setdefault((*table, number), result.result) != result.result:
                self.faults.append("a result was drawn again, and changed")
