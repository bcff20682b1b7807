"""The overview's SQL. A period is a `range` of days, as `bot.store.totals.day_of` numbers them."""

from collections import Counter
from collections.abc import Sequence

from bot.features.overview.commands import Account, Fed, Giver
from bot.store.engines.driver import Readable, Statement
from bot.store.records import FORMER_PLAYER
from bot.store.rows import marks, upsert
from bot.store.totals import BILLION, EVERYONE, Total

# Table and column names here are all literals of this package.
# ruff: noqa: S608

MOST_RECEIVERS = 50
MOST_GIVERS = 200


async def totals(driver: Readable, guild_id: int, kind: Total, period: range) -> dict[int, dict[str, int]]:
    """Return each day's totals of one kind by name, without those that are 0."""
    sql = (
        "SELECT day, name, billions, rest FROM daily_totals "
        "WHERE guild_id = ? AND kind = ? AND day BETWEEN ? AND ?"
    )
    found: dict[int, dict[str, int]] = {day: {} for day in period}
    for day, name, billions, rest in await driver.fetch(sql, guild_id, kind.value, period[0], period[-1]):
        if chips := billions * BILLION + rest:
            found[day][name] = chips
    return found


async def circulation_before(driver: Readable, guild_id: int, day: int) -> int:
    sql = "SELECT SUM(billions), SUM(rest) FROM daily_totals WHERE guild_id = ? AND kind = ? AND day < ?"
    [(billions, rest)] = await driver.fetch(sql, guild_id, Total.CHANGE.value, day)
    return int(billions or 0) * BILLION + int(rest or 0)


async def active_players(driver: Readable, guild_id: int, period: range) -> tuple[dict[int, int], int]:
    """Return how many players were active on each day, and how many on any."""
    sql = (
        "SELECT day, SUM(players), SUM(CASE WHEN last_day < ? THEN players ELSE 0 END) FROM daily_players "
        "WHERE guild_id = ? AND day BETWEEN ? AND ? GROUP BY day"
    )
    rows = await driver.fetch(sql, period[0], guild_id, period[0], period[-1])
    return {day: int(players) for day, players, _ in rows}, sum(int(first) for *_, first in rows)


async def bands(driver: Readable, guild_id: int) -> list[tuple[int, int]]:
    """Return each band of worth that has wallets, with how many, poorest first."""
    sql = "SELECT band, wallets FROM worth_bands WHERE guild_id = ? AND wallets > 0 ORDER BY band"
    return await driver.fetch(sql, guild_id)


async def who_feeds_whom(
    driver: Readable, guild_id: int, period: range, count: int = MOST_RECEIVERS
) -> list[Fed]:
    """Return up to `count` members who were given the most in a period, each with their givers.

    Only each day's `count` largest receivers are considered, so a busy server takes no longer.
    """
    sql = (
        "SELECT receiver, billions, rest FROM daily_gifts WHERE guild_id = ? AND day = ? "
        f"AND giver = {EVERYONE} ORDER BY billions * 1e9 + rest DESC LIMIT ?"
    )
    received: Counter[int] = Counter()
    for day in period:
        for receiver, billions, rest in await driver.fetch(sql, guild_id, day, count):
            received[receiver] += billions * BILLION + rest
    receivers = await accounts(driver, guild_id, [account for account, _ in (+received).most_common(count)])
    fed = [Fed(one, await givers_to(driver, guild_id, one.account, period)) for one in receivers.values()]
    return sorted((one for one in fed if one.givers), key=lambda one: -one.chips)


async def givers_to(driver: Readable, guild_id: int, receiver: int, period: range) -> list[Giver]:
    """Return the MOST_GIVERS who gave an account the most in a period, with how much each has played."""
    sql = (
        "SELECT giver, m.user_id, m.name, billions, rest, w.wagered, w.banned_at FROM ("
        "SELECT guild_id, giver, SUM(billions) AS billions, SUM(rest) AS rest FROM daily_gifts "
        f"WHERE guild_id = ? AND receiver = ? AND day BETWEEN ? AND ? AND giver <> {EVERYONE} "
        "GROUP BY guild_id, giver ORDER BY SUM(billions) * 1e9 + SUM(rest) DESC, giver LIMIT ?) AS g "
        "LEFT JOIN wallets w ON w.guild_id = g.guild_id AND w.account = giver "
        "LEFT JOIN members m ON m.guild_id = g.guild_id AND m.account = giver"
    )
    rows = await driver.fetch(sql, guild_id, receiver, period[0], period[-1], MOST_GIVERS)
    givers = [
        Giver(
            _account(giver, user_id, name), int(billions) * BILLION + int(rest), wagered, banned is not None
        )
        for giver, user_id, name, billions, rest, wagered, banned in rows
    ]
    return sorted((one for one in givers if one.chips > 0), key=lambda one: (-one.chips, one.who.account))


async def accounts(driver: Readable, guild_id: int, numbers: Sequence[int]) -> dict[int, Account]:
    if not numbers:
        return {}
    sql = "SELECT account, user_id, name FROM members WHERE guild_id = ?"
    sql += f" AND account IN ({marks(len(numbers))})"
    members = {one.account: one for one in await driver.records(Account, sql, guild_id, *numbers)}
    return {number: members.get(number) or _account(number, None, None) for number in numbers}


async def last_reported(driver: Readable, guild_id: int) -> int:
    """Return the last day of the latest week that was reported, or 0."""
    return await driver.value(int, "SELECT day FROM weekly_reports WHERE guild_id = ?", guild_id) or 0


async def reported_since(driver: Readable, day: int) -> set[int]:
    """Return the servers whose latest report goes up to this day, or further."""
    return {
        guild for (guild,) in await driver.fetch("SELECT guild_id FROM weekly_reports WHERE day >= ?", day)
    }


def note_reported(guild_id: int, day: int) -> list[Statement]:
    return upsert("weekly_reports", ["guild_id"], [{"guild_id": guild_id, "day": day}])


def _account(number: int, user_id: int | None, name: str | None) -> Account:
    return Account(number, user_id or 0, f"{FORMER_PLAYER}{number}" if name is None else name)
