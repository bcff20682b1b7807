"""Tournaments as they are stored: their records, and the SQL that reads and writes them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.store.engines.driver import Readable, Statement
from bot.store.engines.shards import Shards
from bot.store.records import TableKey
from bot.store.rows import AT_TABLE, columns, delete, insert, named, upsert
from bot.store.unit_of_work import UnitOfWork

# Table and column names here are all literals of this package.
# ruff: noqa: S608

ENTRIES_HELD = (
    "SELECT t.id, e.account, t.entry FROM tournaments t JOIN entrants e ON e.guild_id = t.guild_id "
    "AND e.tournament = t.id WHERE t.guild_id = ? AND t.ended_at IS NULL"
)


class Stage(StrEnum):
    """These values are stored, so they must not change."""

    SIGN_UP = "sign-up"
    STARTING = "starting"
    """The tournament takes no more entrants, and waits for the channel's open table to end."""
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Entrant(NamedTuple):
    account: int
    place: int = 0
    stack: int = 0
    tier: int = 0
    """The value of the entrant's `Tier`."""
    prize: int = 0


class Tournament(NamedTuple):
    guild_id: int
    id: int
    """The account that holds the entries."""
    channel_id: int
    game: str
    rounds: int
    entry: int
    prize: int
    """What the house adds to the pot."""
    stack: int
    min_bet: int
    max_bet: int
    created_at: int
    starts_at: int | None = None
    stage: str = Stage.SIGN_UP.value
    message_id: int | None = None
    """The ID of the tournament's card in the channel."""
    played: int = 0
    ended_at: int | None = None
    local_start: str | None = None
    """A night's start as the server's clocks show it, in ISO form. Only a night has one."""
    repeat_days: int = 0
    """How many days lie between the nights of a series, or 0 if this is not one of a series."""
    empty_nights: int = 0
    """How many nights in a row before this one had too few entrants."""
    organiser: int = 0
    """The user ID of whoever set up the series, or of the host who added the prize. It is 0 after the end."""
    entrants: tuple[Entrant, ...] = ()
    """The entrants, in the order of entry."""

    @property
    def table_key(self) -> TableKey:
        return TableKey(guild_id=self.guild_id, channel_id=self.channel_id, game=self.game)

    @property
    def accounts(self) -> list[int]:
        return [entrant.account for entrant in self.entrants]

    @property
    def pot(self) -> int:
        return self.entry * len(self.entrants) + self.prize

    def saving(self) -> Iterator[Statement]:
        row = {name: getattr(self, name) for name in _FIELDS}
        yield from upsert("tournaments", ["guild_id", "id"], [row])
        yield from delete("entrants", "guild_id = ? AND tournament = ?", [(self.guild_id, self.id)])
        own = {"guild_id": self.guild_id, "tournament": self.id}
        entrants = [own | {"position": n} | one._asdict() for n, one in enumerate(self.entrants)]
        yield from insert("entrants", entrants)


_FIELDS = tuple(name for name in Tournament._fields if name != "entrants")


def live_in(unit: UnitOfWork, channel_id: int) -> Tournament | None:
    """Return the channel's tournament that has not ended. A channel has at most one."""
    return next((one for one in unit.live(Tournament) if one.channel_id == channel_id), None)


async def live(driver: Readable, shards: Shards) -> list[Tournament]:
    return await _select(driver, f"ended_at IS NULL AND {shards.condition}")


async def numbered(driver: Readable, guild_id: int, number: int) -> list[Tournament]:
    return await _select(driver, "guild_id = ? AND id = ?", guild_id, number)


async def finished(driver: Readable, guild_id: int, skip: int, count: int) -> list[Tournament]:
    """Return a page of finished tournaments, newest first."""
    where = "guild_id = ? AND stage = 'finished' ORDER BY id DESC LIMIT ? OFFSET ?"
    return await _select(driver, where, guild_id, count, skip)


async def last_finished_in(driver: Readable, guild_id: int, channel_id: int) -> list[Tournament]:
    where = "guild_id = ? AND channel_id = ? AND stage = 'finished' ORDER BY id DESC LIMIT 1"
    return await _select(driver, where, guild_id, channel_id)


async def last_begun_at(driver: Readable, key: TableKey) -> list[Tournament]:
    """Return a table's latest tournament that is running or has ended."""
    where = f"{AT_TABLE} AND stage NOT IN ('sign-up', 'starting') ORDER BY id DESC LIMIT 1"
    return await _select(driver, where, *key)


async def entered_by(driver: Readable, guild_id: int, account: int) -> list[Tournament]:
    entered = "SELECT tournament FROM entrants WHERE guild_id = ? AND account = ?"
    where = f"guild_id = ? AND id IN ({entered}) ORDER BY id"
    return await _select(driver, where, guild_id, guild_id, account)


async def organised_by(driver: Readable, guild_id: int, user_id: int) -> list[Tournament]:
    return await _select(driver, "guild_id = ? AND ended_at IS NULL AND organiser = ?", guild_id, user_id)


class NightEvent(NamedTuple):
    """A night's scheduled event on Discord."""

    guild_id: int
    tournament: int
    event_id: int | None = None
    """None while Discord may or may not have made it, and 0 if Discord has refused to."""


async def night_event(driver: Readable, guild_id: int, tournament: int) -> NightEvent | None:
    sql = f"SELECT {columns(NightEvent._fields)} FROM night_events WHERE guild_id = ? AND tournament = ?"
    return next(iter(await driver.records(NightEvent, sql, guild_id, tournament)), None)


async def night_events(driver: Readable, shards: Shards) -> list[NightEvent]:
    sql = f"SELECT {columns(NightEvent._fields)} FROM night_events WHERE {shards.condition}"
    return await driver.records(NightEvent, sql)


def put_night_event(event: NightEvent) -> list[Statement]:
    return upsert("night_events", ["guild_id", "tournament"], [event._asdict()])


def delete_night_event(event: NightEvent) -> list[Statement]:
    return delete("night_events", "guild_id = ? AND tournament = ?", [(event.guild_id, event.tournament)])


def add_guards(key: TableKey, accounts: Iterable[int], until: float) -> list[Statement]:
    rows = [{**key._asdict(), "account": account, "expires_at": until} for account in accounts]
    return upsert("late_bet_guards", [*TableKey._fields, "account"], rows)


def end_guard(key: TableKey, account: int) -> list[Statement]:
    return delete("late_bet_guards", f"{AT_TABLE} AND account = ?", [(*key, account)])


async def is_guarded(driver: Readable, key: TableKey, account: int, now: float) -> bool:
    sql = f"SELECT 1 FROM late_bet_guards WHERE {AT_TABLE} AND account = ? AND expires_at > ?"
    return bool(await driver.fetch(sql, *key, account, now))


async def _select(driver: Readable, where: str, *values: object) -> list[Tournament]:
    entrants = defaultdict(list)
    rows = await driver.fetch(f"SELECT {columns(_FIELDS)} FROM tournaments WHERE {where}", *values)
    sql = (
        f"SELECT guild_id, tournament, {columns(Entrant._fields)} FROM entrants "
        f"WHERE (guild_id, tournament) IN (SELECT guild_id, id FROM tournaments WHERE {where}) "
        "ORDER BY position"
    )
    for guild_id, number, *row in await driver.fetch(sql, *values) if rows else ():
        entrants[guild_id, number].append(Entrant._make(row))
    found = (Tournament(**named(_FIELDS, row)) for row in rows)
    return [one._replace(entrants=tuple(entrants[one.guild_id, one.id])) for one in found]
