"""A front end in miniature. test_seam.py runs it as a program, to see that it never loads discord.py."""

import asyncio
import itertools
import sys
from dataclasses import MISSING, fields
from pathlib import Path

from bot.core.actions import PlaceBets
from bot.features.economy.commands import ShowBalance
from bot.features.imports.readers.rows import Sheet
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.table import Roll
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Spin
from bot.installed import feature_makers
from bot.practice.results import QueuedResults
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.commands import Play
from bot.service.requests import Actor, AdminCommand, Channel, Member, Request
from bot.service.services import Options
from bot.store.records import AdminKind

ANN, CHANNEL = Actor(Member(1, "ann")), Channel(1, 1)
OPTIONS = {
    "kind": AdminKind.SET,
    "member": ANN.member,
    "amount": "5",
    "banned": True,
    "values": {},
    "role_id": 5,
    "channel_id": 5,
    "game": "craps",
    "bet": "pass",
    "pays": "2",
    "price": "5",
    "undo": 1,
    "rounds": "5",
    "files": [],
    "sheet": Sheet("", []),
}


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in kinds_of(child) or [child]]


async def main(database):
    results = QueuedResults()
    casino = await Casino.open(
        database, [ROULETTE, CRAPS], SystemClock(), results, Options(features=feature_makers())
    )
    try:
        await use(casino, results)
    finally:
        await casino.close()
    print("discord" in sys.modules)  # noqa: T201


async def use(casino, results):
    ids = itertools.count()

    def submit(command):
        return casino.submit(Request(str(next(ids)), ANN, CHANNEL, command))

    for game, on, result, move in [("roulette", "17", 17, Spin()), ("craps", "pass", Throw(3, 4), Roll())]:
        results.queue(CHANNEL.table(game), result)
        await submit(Play(game, PlaceBets("10", on)))
        await submit(Play(game, move))
        print(game, (await submit(ShowBalance())).value.player.balance)  # noqa: T201
    for command in kinds_of(AdminCommand):
        options = (OPTIONS[field.name] for field in fields(command) if field.default is MISSING)
        print(command.__name__, (await submit(command(*options))).code)  # noqa: T201


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
