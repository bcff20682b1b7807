"""Slots in the simulation: what its players do, and what must hold of their spins."""

import hashlib
import json

from bot.core.machine import Pull
from bot.service.commands import Play, ShowMachine
from tests.simulation.moves import AMOUNTS

THREE_PAY = {"seven": 500, "bar": 80, "bell": 30, "plum": 15, "cherry": 10, "lemon": 8}


class SlotsPlayers:
    """Remembers what each player was last shown. Its checks use none of the code that they check."""

    def __init__(self):
        self.steps, self.tapped, self.promised = {}, set(), {}
        self.read_to, self.spent_seeds = {}, set()

    def forget_machines(self):
        """A restore gives every player a new machine."""
        self.steps, self.tapped, self.promised = {}, set(), {}

    def command(self, chance, guild, user):
        if chance.random() < 0.1:
            return ShowMachine("slots")
        step = self.steps.get((guild, user)) if chance.random() < 0.5 else None
        return Play("slots", Pull(chance.choice(AMOUNTS)), step)

    def see(self, command, view):
        """Take in an answer, and return what it staked."""
        guild, step = view.key.guild_id, getattr(command, "step", None)
        machine = guild, view.actor
        self.steps[guild, view.players[view.actor].user_id] = view.step
        self.read_to.setdefault(guild, 0)
        promise = self.promised.setdefault((machine, view.step), view.seed_hash)
        assert promise == view.seed_hash, "a hash changed before its spin"
        if step:
            assert (machine, step) not in self.tapped, "a button spun twice"
            self.tapped.add((machine, step))
            if promise := self.promised.get((machine, step)):
                seed = view.rounds[0].seed
                assert hashlib.sha256(seed.encode()).hexdigest() == promise, "a spin broke its promise"
        return view.rounds[0].receipts[0].lines[0].stake if view.rounds else None

    async def check(self, fetch):
        sql = (
            "SELECT number, result, seed, receipts FROM rounds "
            "WHERE guild_id = ? AND number > ? AND game = 'slots' ORDER BY number"
        )
        for guild, after in self.read_to.items():
            for number, result, seed, receipts in await fetch(sql, guild, after):
                [line] = json.loads(receipts)[0]["lines"]
                assert line["net"] == line["stake"] * net_on(result.split()), "a spin was paid wrongly"
                assert seed not in self.spent_seeds, "a seed served two spins"
                self.spent_seeds.add(seed)
                self.read_to[guild] = number


def net_on(symbols):
    if len(set(symbols)) == 1:
        return THREE_PAY[symbols[0]]
    return 1 if symbols.count("cherry") == 2 else -1
