"""Watching that no seed deals after it has been shown."""


class SeedWatcher:
    """Its memory outlasts crashes and restores, as the players' does."""

    def __init__(self):
        self.shown, self.dealt_again = set(), 0

    def attach(self, engine):
        decide = engine.decide

        def watched(unit, before, record, action):
            decided = decide(unit, before, record, action)
            self.dealt_again += len(decided.draws) > len(record.draws) and record.seed in self.shown
            return decided

        engine.decide = watched

    def see(self, view):
        self.shown.update(played.seed for played in view.rounds)

    def check(self):
        assert not self.dealt_again, "a seed dealt after it had been shown"
