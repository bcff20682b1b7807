"""Finding who has been banned, has shut themselves out or has been erased since a backup was made."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.store.engines.driver import Readable
from bot.store.engines.location import Location
from bot.store.records import AdminKind
from bot.store.schema import ERASURE_KEY, snapshot
from bot.store.unit_of_work import fingerprint

_MEMBERS = (
    "SELECT m.user_id, m.name, m.account, w.rescue_at, w.banned_at, w.excluded_until FROM members m "
    "JOIN wallets w ON w.guild_id = m.guild_id AND w.account = m.account WHERE m.guild_id = ?"
)
_UNLINKED = (
    "SELECT account FROM wallets w WHERE guild_id = ? AND NOT EXISTS "
    "(SELECT 1 FROM members m WHERE m.guild_id = w.guild_id AND m.account = w.account)"
)
_ERASED = "SELECT fingerprint, rescue_at, banned_at, excluded_until FROM erased WHERE guild_id = ?"
_BAN_REASONS = "SELECT target, reason FROM admin_actions WHERE guild_id = ? AND kind = ? ORDER BY number"
_FIRST_TRANSFER = "SELECT id, action_id FROM transfers WHERE guild_id = ? AND player = ? ORDER BY id LIMIT 1"


class Marks(NamedTuple):
    """What keeps a person from playing. It outlasts their erasure, which sets `rescue_at` to its own time."""

    rescue_at: int | None
    banned_at: int | None
    excluded_until: int | None


class Person(NamedTuple):
    user_id: int
    name: str
    account: int
    marks: Marks


@dataclass
class Departures:
    """What one server of the restored database does not know yet."""

    erasures: list[int] = field(default_factory=list)
    """The user IDs of the players who have been erased."""
    erased_admins: list[int] = field(default_factory=list)
    """The user IDs of the admins who have been erased. An admin may have no account."""
    erased: dict[str, Marks] = field(default_factory=dict)
    """What must stay of erased people, by fingerprint."""
    exclusions: list[Person] = field(default_factory=list)
    bans: list[tuple[Person, str]] = field(default_factory=list)
    """The people who have been banned, each with the reason."""


async def departures_since(restored: Location, replaced: Location, now: float) -> dict[int, Departures]:
    """Compare two databases, server by server. Raises StoreError if either cannot be read."""
    async with snapshot(restored) as old, snapshot(replaced) as new:
        await new.check_intact()
        keys = [(await driver.note(ERASURE_KEY) or "").encode() for driver in (old, new)]
        return {
            guild_id: await _on_server(old, new, guild_id, keys, now)
            for (guild_id,) in await new.fetch("SELECT guild_id FROM servers ORDER BY guild_id")
        }


async def _on_server(
    old: Readable, new: Readable, guild_id: int, keys: list[bytes], now: float
) -> Departures:
    before, after, found = await _people(old, guild_id), await _people(new, guild_id), Departures()
    erased = {mark: Marks(*row) for mark, *row in await new.fetch(_ERASED, guild_id)}
    unlinked = {account for (account,) in await new.fetch(_UNLINKED, guild_id)}
    for person in list(before.values()):
        marks = erased.pop(fingerprint(keys[1], guild_id, person.user_id), None)
        # Whoever has come back since has no fingerprint, but their old account has no member.
        if (marks and (person.marks.rescue_at or 0) < (marks.rescue_at or 0)) or (
            person.account in unlinked and await _is_same_account(old, new, guild_id, person.account)
        ):
            found.erasures.append(person.user_id)
            if marks:
                found.erased[fingerprint(keys[0], guild_id, person.user_id)] = marks
    if keys[0] == keys[1]:
        known = {mark: Marks(*row) for mark, *row in await old.fetch(_ERASED, guild_id)}
        found.erased |= {mark: marks for mark, marks in erased.items() if known.get(mark) != marks}
    found.erased_admins = await _erased_admins(old, new, guild_id)
    reasons: dict[int, str] = dict(await new.fetch(_BAN_REASONS, guild_id, AdminKind.BAN.value))
    for person in after.values():
        was = before[person.user_id].marks if person.user_id in before else Marks(None, None, None)
        if (person.marks.excluded_until or 0) > max(now, was.excluded_until or 0):
            found.exclusions.append(person)
        if person.marks.banned_at is not None and was.banned_at is None:
            found.bans.append((person, reasons.get(person.account, "")))
    return found


async def _erased_admins(old: Readable, new: Readable, guild_id: int) -> list[int]:
    """Find the admins whom `old` names in an action that `new` has taken their name off, or soon will."""
    own = "FROM admin_actions WHERE guild_id = ?"
    sql = f"SELECT number, at {own} AND (admin_id = 0 OR erased_as IS NOT NULL)"
    if not (unnamed := set(await new.fetch(sql, guild_id))):
        return []
    unnamed -= set(await old.fetch(sql, guild_id))
    named = await old.fetch(f"SELECT number, at, admin_id {own} AND admin_id > 0", guild_id)
    return sorted({admin for number, at, admin in named if (number, at) in unnamed})


async def _people(driver: Readable, guild_id: int) -> dict[int, Person]:
    rows = await driver.fetch(_MEMBERS, guild_id)
    return {user_id: Person(user_id, name, account, Marks(*marks)) for user_id, name, account, *marks in rows}


async def _is_same_account(old: Readable, new: Readable, guild_id: int, account: int) -> bool:
    """Whether an account is one person's in both databases. After an earlier restore, it may not be."""
    first = await old.fetch(_FIRST_TRANSFER, guild_id, account)
    return bool(first) and first == await new.fetch(_FIRST_TRANSFER, guild_id, account)
