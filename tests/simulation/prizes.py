"""Working out each tournament's places and prizes afresh, from the rounds as they were played."""

from collections import Counter, defaultdict
from itertools import groupby


class PrizeWatcher:
    def __init__(self):
        self.bettors = defaultdict(dict)
        """By server and tournament, and then by round, the accounts that had a bet down."""
        self.last_tables = {}
        """The tables of the tournaments that are still to be checked."""

    def attach(self, engine):
        apply = engine.apply

        def watched(unit, before, action):
            after = apply(unit, before, action)
            if terms := after.table.contest:
                tournament = (after.key.guild_id, terms.id)
                self.last_tables[tournament] = after.table
                if terms.played > before.table.contest.played:
                    self.bettors[tournament][terms.played] = [
                        s.account for s in before.table.seats if s.wagers
                    ]
            return after

        engine.apply = watched

    async def check(self, fetch):
        sql = "SELECT guild_id, id, entry, prize FROM tournaments WHERE stage = 'finished'"
        for guild, tournament, entry, added in await fetch(sql):
            if (guild, tournament) not in self.last_tables:
                continue
            sql = "SELECT account, prize FROM entrants WHERE guild_id = ? AND tournament = ?"
            paid = dict(await fetch(sql, guild, tournament))
            assert len(paid) > 1, "a lone entrant was paid"
            table, rounds = self.last_tables.pop((guild, tournament)), self.bettors[guild, tournament]
            expected = _prizes(table, rounds, pot=entry * len(paid) + added)
            assert +Counter(paid) == +expected, "a tournament paid the wrong players"


def _prizes(table, rounds, pot):
    terms, seats = table.contest, [seat for seat in table.seats if not seat.is_out]
    rounds_bet = Counter(account for number in range(terms.played) for account in rounds[number + 1])

    def merit(seat):
        stack = terms.stack + seat.net
        if stack < table.rules.min_bet:
            return 0, seat.last_bet_in
        return 2 if 2 * rounds_bet[seat.account] >= terms.played else 1, stack

    bettors = sorted((seat for seat in seats if seat.last_bet_in), key=merit, reverse=True)
    percents = ([100] if len(seats) < 6 else [50, 30, 20])[: len(bettors)]
    percents[0] += 100 - sum(percents)
    won = Counter()
    for _, group in groupby(bettors, merit):
        tied = list(group)
        shared, percents = sum(percents[: len(tied)]), percents[len(tied) :]
        won.update({seat.account: pot * shared // (100 * len(tied)) for seat in tied if shared})
    won[next(seat.account for seat in seats if seat.account in won)] += pot - won.total()
    return won
