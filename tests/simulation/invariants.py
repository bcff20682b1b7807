"""What must hold after each step. It reads the stored rows, and uses none of the code that it checks."""

import json
import math
from collections import Counter

from tests.support.books import LIVE_ENTRIES

MINT, HOUSE = -1, -2


class Inspector:
    """Follows the ledger as it grows, so that a check costs the same after a million actions."""

    def __init__(self, servers):
        self.ledger = Counter()
        self.read_to = dict.fromkeys(servers, 0)
        self.posted, self.acknowledged = set(), set()
        self.transfers, self.moved = 0, Counter()

    async def check(self, fetch, step):
        """`step` has what was acknowledged, turned away and shown since the last check."""
        staked_by = await self._read_ledger(fetch)
        await self._check_books(fetch)
        await self._check_actions(fetch, step, staked_by)
        for guild, played in step.shown:
            sql = "SELECT result FROM rounds WHERE guild_id = ? AND number = ?"
            assert await fetch(sql, guild, played.number) == [(played.result,)], (
                "a shown result is not stored"
            )

    async def _read_ledger(self, fetch):
        staked_by = Counter()
        for guild, after in self.read_to.items():
            sql = (
                "SELECT id, action_id, source, target, amount, reason, memo FROM transfers "
                "WHERE guild_id = ? AND id > ? ORDER BY id"
            )
            for number, action, source, target, amount, reason, memo in await fetch(sql, guild, after):
                assert (guild, action) not in self.posted, f"action {action} moved chips twice"
                self.ledger[guild, source] -= amount
                self.ledger[guild, target] += amount
                staked_by[guild, action] += amount * (reason == "stake")
                self.read_to[guild] = number
                self.transfers += 1
                self.moved[guild, memo if memo == "api" else reason] += 1
        self.posted.update(staked_by)
        self.ledger = Counter({key: chips for key, chips in self.ledger.items() if chips})
        return staked_by

    async def _check_books(self, fetch):
        held, staked, live = Counter(), Counter(), Counter()
        sql = "SELECT guild_id, account, balance, staked FROM wallets WHERE balance <> 0 OR staked <> 0"
        for guild, account, balance, at_stake in await fetch(sql):
            assert balance >= 0, "a wallet is negative"
            held[guild, account], staked[guild, account] = balance, at_stake
        with_own_chips = set()
        for guild, table, deadline, state in await fetch(
            "SELECT guild_id, id, deadline, state FROM open_tables"
        ):
            assert math.isfinite(deadline), "a table has no deadline"
            if json.loads(state).get("contest"):
                with_own_chips.add((guild, table))
        for guild, tournament, account, entry in await fetch(LIVE_ENTRIES):
            held[guild, tournament] += entry
            live[guild, account] += entry
        sql = "SELECT s.guild_id, t.id, s.state FROM seats s "
        sql += "LEFT JOIN open_tables t ON t.guild_id = s.guild_id AND t.id = s.table_id"
        for guild, table, state in await fetch(sql):
            assert table is not None, "a seat has outlived its table"
            seat = json.loads(state)
            bets = 0 if (guild, table) in with_own_chips else sum(wager["stake"] for wager in seat["wagers"])
            held[guild, table] += bets
            live[guild, seat["account"]] += bets
        assert staked == live, "held chips differ from live bets"
        for guild in self.read_to:
            chips = sum(n for (server, _), n in held.items() if server == guild)
            assert chips + self.ledger[guild, MINT] + self.ledger[guild, HOUSE] == 0, (
                "the books do not sum to zero"
            )
        accounts = Counter({key: n for key, n in self.ledger.items() if key[1] not in (MINT, HOUSE)})
        assert held == accounts, "an account differs from its transfers"

    async def _check_actions(self, fetch, step, staked_by):
        for key, stake in step.acknowledged:
            assert key not in self.acknowledged, f"action {key} was taken twice"
            self.acknowledged.add(key)
            assert stake in (None, staked_by[key]), f"acknowledged bet {key} is not stored"
        for guild in self.read_to:
            if ids := [action for (server, action), _ in step.acknowledged if server == guild]:
                sql = (
                    f"SELECT COUNT(*) FROM actions WHERE guild_id = ? AND id IN ({', '.join('?' * len(ids))})"
                )
                assert await fetch(sql, guild, *ids) == [(len(ids),)], "an acknowledged action is not stored"
        for key in set(step.turned_away) - set(step.cut_off) - self.acknowledged:
            assert key not in staked_by, f"action {key} was turned away, yet moved chips"
