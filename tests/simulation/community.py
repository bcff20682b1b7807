"""Tournaments, the shop and other bots in the simulation, and what must hold for them."""

from collections import Counter
from unittest.mock import patch

from bot.features.api.commands import MakeApiKey, NewApiKey, TransferChips
from bot.features.api.keys import digest
from bot.features.shop import orders
from bot.features.shop.commands import BuyRole, ListRole, UnlistRole
from bot.features.shop.queries import MemberRole
from bot.features.shop.roles import Denied, NoAnswer
from bot.features.tournaments.commands import (
    CancelTournament,
    CreateTournament,
    JoinTournament,
    LeaveTournament,
    StartTournament,
)
from bot.service.commands import Play
from bot.service.requests import API, Actor, Channel
from bot.store.records import AdminKind
from tests.simulation.moves import PLAYERS, table_command
from tests.support.books import query
from tests.support.pure import GAMES
from tests.support.roles import KnownRoles

FOR_GOOD, FOR_A_DAY = 11, 12


class FlakyRoles(KnownRoles):
    """A Discord that refuses, falls silent before or after it acts, and outlives the process."""

    def __init__(self, faults):
        super().__init__()
        self._faults, self.given = faults, Counter()

    async def give(self, key):
        self.fail("give")
        self.given[key.guild_id] += key not in self.held
        self.held.add(key)
        if self._faults.strikes("crashes after a role was given", 20):
            self._faults.crashed.set()
        self.fail("given")

    def fail(self, point):
        if point in ("give", "take") and self._faults.strikes("roles refused", 15):
            raise Denied
        if self._faults.strikes("roles unanswered", 15):
            raise NoAnswer


def _at_a_tournament(chance):
    game, entry, prize = (
        chance.choice(list(GAMES)),
        chance.choice(["0", "25", "100"]),
        chance.choice([None, "101"]),
    )
    weighted = [
        (
            CreateTournament(game, chance.choice("112"), entry, prize, starts_in=chance.choice([None, "2"])),
            15,
        ),
        (
            CreateTournament(game, "1", entry, prize, starts_at=f"{chance.randrange(24)}:00", repeat="daily"),
            4,
        ),
        (JoinTournament(), 60),
        (LeaveTournament(), 2),
        (StartTournament(), 25),
        (CancelTournament(), 0.5),
        (Play(game, table_command(chance, game)), 40),
    ]
    return chance.choices(*zip(*weighted, strict=True))[0]


class Community:
    def __init__(self, faults):
        self.roles = FlakyRoles(faults)
        self._renewals = set()
        """The server and action ID of each purchase that was last decided as a renewal."""
        self._keys, self._transfers = {}, []
        self._expiries, self._kept, self._latest = {}, set(), 0
        """By server and admin action, when each transfer's idempotency key may be forgotten."""

    def watching_renewals(self):
        place, renew = orders.place, orders.renew

        def placed(unit, *arguments):
            self._renewals.discard((unit.guild_id, unit.action_id))
            return place(unit, *arguments)

        def renewed(unit, *arguments):
            self._renewals.add((unit.guild_id, unit.action_id))
            return renew(unit, *arguments)

        return patch.multiple(orders, place=placed, renew=renewed)

    async def _renewed(self, fetch):
        """How many renewals each server has been paid for."""
        paid = await fetch("SELECT guild_id, action_id FROM transfers WHERE reason = 'purchase'")
        return Counter(guild for guild, action in paid if (guild, action) in self._renewals)

    def action(self, chance, actor, channel):
        """An actor, their channel and their command."""
        if channel.guild_id in self._keys and chance.random() < 0.15:
            return Actor(API, api_key=self._keys[channel.guild_id]), channel, self._transfer(chance)
        if chance.random() < 0.7:
            # In two channels only, so that many end before something cancels them.
            return actor, Channel(chance.randint(1, 2), 1), _at_a_tournament(chance)
        role = chance.choice([FOR_GOOD, FOR_A_DAY, FOR_A_DAY])
        weighted = [
            (ListRole(role, chance.choice(["30", "70"]), "1" if role == FOR_A_DAY else None), 8),
            (UnlistRole(role), 0.5),
            (BuyRole(role), 20),
            (MakeApiKey(), 3),
        ]
        return actor, channel, chance.choices(*zip(*weighted, strict=True))[0]

    def _transfer(self, chance):
        """Half are sent again, as by a bot that has had no answer."""
        if self._transfers and chance.random() < 0.5:
            return chance.choice(self._transfers[-3:])
        kind, user = chance.choice([AdminKind.GIVE, AdminKind.TAKE]), chance.randint(1, PLAYERS)
        self._transfers.append(TransferChips(kind, user, chance.randint(1, 200), str(len(self._transfers))))
        return self._transfers[-1]

    def see(self, guild, answer):
        if isinstance(answer, NewApiKey):
            self._keys[guild] = digest(answer.key)

    def see_dropped_orders(self, backup, restored):
        """A restore that erases a buyer drops their order, and owes them no role."""
        sql = "SELECT guild_id, user_id, role_id FROM orders WHERE ends_at IS NULL"
        for key in map(MemberRole._make, set(query(backup, sql)) - set(query(restored, sql))):
            self.roles.given[key.guild_id] += key not in self.roles.held

    async def check(self, fetch, moved, now):
        """`moved` counts the ledger's transfers by server and reason."""
        waiting = dict(await fetch("SELECT guild_id, COUNT(*) FROM orders WHERE ends_at IS NULL GROUP BY 1"))
        remembered = await self._ever_remembered(fetch, now)
        renewed = await self._renewed(fetch)
        for guild in {guild for guild, _ in moved}:
            paid_for = moved[guild, "purchase"] - moved[guild, "refund"] - renewed[guild]
            given = self.roles.given[guild]
            assert given <= paid_for, "a role was given for nothing"
            assert paid_for <= given + waiting.get(guild, 0), "a buyer has neither the role nor the chips"
            assert moved[guild, "api"] == remembered[guild], (
                "an API transfer has no idempotency key of its own"
            )

    async def _ever_remembered(self, fetch, now):
        """How many idempotency keys each server has stored. It can hold no key twice at a time."""
        rows = await fetch("SELECT guild_id, admin_action, expires_at FROM api_transfers")
        kept, self._latest = {(guild, action): at for guild, action, at in rows}, max(self._latest, now)
        assert all(self._expiries[gone] <= self._latest for gone in self._kept - kept.keys()), (
            "an idempotency key was forgotten early"
        )
        self._expiries |= kept
        self._kept = set(kept)
        return Counter(guild for guild, _ in self._expiries)

    async def check_ended(self, fetch):
        assert await fetch("SELECT id FROM orders") == [], "an order is stuck"
        assert not any(key.role_id == FOR_A_DAY for key in self.roles.held), "a timed role never ended"
        assert await fetch("SELECT id FROM tournaments WHERE ended_at IS NULL") == [], "a tournament is stuck"
        sql = (
            "SELECT t.prize + t.entry * COUNT(*), SUM(e.prize) FROM tournaments t "
            "JOIN entrants e ON e.guild_id = t.guild_id AND e.tournament = t.id "
            "WHERE t.stage = 'finished' GROUP BY t.guild_id, t.id, t.prize, t.entry"
        )
        pots = await fetch(sql)
        assert all(pot == paid for pot, paid in pots), "a tournament did not pay its pot"
        repeats = await fetch("SELECT id FROM tournaments WHERE repeat_days > 0 AND stage = 'finished'")
        return Counter(
            {
                "nights finished": len(repeats),
                "roles renewed": (await self._renewed(fetch)).total(),
                "tournaments finished": len(pots),
                "roles sold": self.roles.given.total(),
                "API transfers": len(self._expiries),
            }
        )
