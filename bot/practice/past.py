"""`croupier play --days`: made-up members play, through the real service, before the room opens."""

import asyncio
import random

from bot.core.parsing.durations import DAY, HOUR
from bot.features.admin.commands import ChangeWallet
from bot.features.economy.commands import ClaimDaily, Give
from bot.features.shop.commands import BuyRole, ListRole
from bot.features.tournaments.commands import CreateTournament, JoinTournament, StartTournament
from bot.installed import game_rules
from bot.practice.clock import PracticeClock
from bot.practice.regulars import GAMES, Regular
from bot.practice.room import ADMIN, Room
from bot.service.casino import Casino
from bot.service.requests import Actor, Channel, Member
from bot.service.results import SecureResults
from bot.store.records import AdminKind

REGULARS = "dara", "emeka", "farah", "gus", "hana", "ivan", "jules", "kiran", "lena", "mateo", "noor", "otto"
FED = "vince"
RING = "lucky_01", "lucky_02", "lucky_03", "lucky_04", "lucky_05"
ROLE_ON_SALE = "Regular"
_FOUNDERS = 6
"""How many of the regulars are there from the first day. The others come one by one."""
_RING_DAYS, _TOURNAMENT_ROUNDS = 5, 3


async def play_the_past(room: Room, days: int) -> None:
    """Give the room's server this many days of play, up to yesterday.

    The bot is stopped meanwhile, so that no time goes into drawing tables that nobody will see.
    """
    names = *REGULARS, FED, *RING, ADMIN
    members = {name: Member(room.member(name).id, room.member(name).name) for name in names}
    role_id, guild_id = room.role_named(ROLE_ON_SALE).id, room.server.guild.id
    await room.env.settle()
    await room.bot.close_casino()
    clock, chance = PracticeClock((room.clock.now() // DAY - days) * DAY), random.Random(days)  # noqa: S311
    casino = await Casino.open(room.database, game_rules(), clock, SecureResults(), room.bot.casino_options)
    try:
        await casino.start()
        # Each plays in a channel of their own, so that nobody waits for a turn.
        people = {
            name: Regular(casino, Actor(one, manages_server=name == ADMIN), Channel(guild_id, place), chance)
            for place, (name, one) in enumerate(members.items(), 1)
        }
        past = _Past(people, Channel(guild_id, room.channel.id), role_id, chance)
        for day in range(days):
            await clock.advance(18 * HOUR)
            await past.play_day(day, days)
            await clock.advance(6 * HOUR)
    finally:
        await casino.stop()
        await casino.close()
    await room.restart()


class _Past:
    def __init__(
        self, people: dict[str, Regular], hall: Channel, role_id: int, chance: random.Random
    ) -> None:
        self._regulars, self._ring = [people[name] for name in REGULARS], [people[name] for name in RING]
        self._admin, self._fed = people[ADMIN], people[FED]
        self._hall, self._role_id, self._chance = hall, role_id, chance

    async def play_day(self, day: int, days: int) -> None:
        """Play one day. The last has all that happens only now and then, so that any period shows it."""
        chance, days_left = self._chance, days - day - 1
        joined = self._regulars[: _FOUNDERS + (len(REGULARS) - _FOUNDERS) * (day + 1) // days]
        here = chance.sample(joined, chance.randint(len(GAMES), len(joined)))
        await asyncio.gather(*(one.ask(ClaimDaily()) for one in here))
        if days_left % 7 == 0:
            await self._hold_tournament(here)
        if days_left == 0:
            await self._admin.ask(ListRole(self._role_id, "500"))
            await self._admin.ask(ChangeWallet(AdminKind.GIVE, here[0].member, "2500"))
            await here[0].ask(BuyRole(self._role_id))
        if days_left < _RING_DAYS:
            await asyncio.gather(*map(self._feed, self._ring))
            here.append(self._fed)
        await here[1].ask(Give(here[2].member, str(chance.choice((25, 50, 100)))))
        games = list(GAMES)
        await asyncio.gather(
            *(one.play(games[place % len(games)], chance.randint(3, 7)) for place, one in enumerate(here))
        )

    async def _feed(self, account: Regular) -> None:
        await account.ask(ClaimDaily())
        await account.ask(Give(self._fed.member, "all"))

    async def _hold_tournament(self, entrants: list[Regular]) -> None:
        create = CreateTournament("roulette", str(_TOURNAMENT_ROUNDS), entry="100", prize="500")
        await self._admin.ask(create, self._hall)
        await asyncio.gather(*(one.ask(JoinTournament(), self._hall) for one in entrants))
        await self._admin.ask(StartTournament(), self._hall)
        for _ in range(_TOURNAMENT_ROUNDS):
            await asyncio.gather(*(one.spin("100", self._hall) for one in entrants))
