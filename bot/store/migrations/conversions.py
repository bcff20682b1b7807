"""The parts of migrations that work on JSON, which the two engines' SQL cannot do in the same words."""

import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.store.engines.driver import Readable, Row, Statement

# JSON that cannot be read is left as it is, and the bot reports it as damaged.
_DAMAGED = ValueError, LookupError, TypeError, AttributeError
_HOUSE_RULES_OF_SCHEMA_1 = (
    "mode",
    "lock_mode",
    "roulette_rules",
    "craps_rules",
    "shooter_must_bet",
    "field_triple",
    "odds_multiple",
    "turn_seconds",
    "countdown_seconds",
    "betting_seconds",
    "shooter_seconds",
)


async def _nest_house_rules(driver: Readable) -> list[Statement]:
    """Move the games' own settings from among a server's other settings into `house_rules`."""
    rows = []
    for guild_id, stored in await driver.fetch("SELECT guild_id, settings FROM servers"):
        with suppress(*_DAMAGED):
            settings = json.loads(stored)
            if rules := {name: settings.pop(name) for name in _HOUSE_RULES_OF_SCHEMA_1 if name in settings}:
                rows.append((json.dumps({**settings, "house_rules": rules}), guild_id))
    return [("UPDATE servers SET settings = ? WHERE guild_id = ?", rows)]


async def _split_off_seats(driver: Readable) -> list[Statement]:
    """Move the seats that a table held in its own state into rows of `seats`."""
    seats, tables = [], []
    sql = "SELECT guild_id, id, state FROM open_tables WHERE format = 1"
    for guild_id, table_id, stored in await driver.fetch(sql):
        with suppress(*_DAMAGED):
            state = json.loads(stored)
            seats += [(guild_id, table_id, seat["number"], json.dumps(seat)) for seat in state.pop("seats")]
            tables.append((json.dumps(state), guild_id, table_id))
    return [
        ("INSERT INTO seats VALUES (?, ?, ?, ?)", seats),
        ("UPDATE open_tables SET state = ? WHERE guild_id = ? AND id = ?", tables),
    ]


async def _total_the_games(driver: Readable) -> list[Statement]:
    """Add up each game's stakes and results by day. A transfer does not name its game, but a receipt does."""
    totals: Counter[Row] = Counter()
    sql = (
        "SELECT guild_id, number, at / 86400, game, tournament, receipts FROM rounds "
        "WHERE (guild_id, number) > (?, ?) ORDER BY guild_id, number LIMIT 1000"
    )
    after: Row = 0, 0
    while rounds := await driver.fetch(sql, *after):
        after = rounds[-1][:2]
        for guild_id, _number, day, game, tournament, receipts in rounds:
            with suppress(*_DAMAGED):
                lines = [] if tournament else [line for one in json.loads(receipts) for line in one["lines"]]
                staked = sum(line["stake"] for line in lines if not line.get("moved_to"))
                net = sum(line["net"] for line in lines)
                totals[guild_id, "staked", day, game] += staked
                totals[guild_id, "unpriced", day, game] += staked
                totals[guild_id, "change", day, game] += net
                totals[guild_id, "change", day, "games"] -= net
    add = (
        "INSERT INTO daily_totals VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, kind, day, name) "
        "DO UPDATE SET billions = daily_totals.billions + excluded.billions, "
        "rest = daily_totals.rest + excluded.rest"
    )
    return [(add, [(*key, *divmod(chips, 10**9)) for key, chips in totals.items() if chips])]


CONVERSIONS: dict[int, list[Callable[[Readable], Awaitable[list[Statement]]]]] = {
    18: [_nest_house_rules, _split_off_seats],
    23: [_total_the_games],
}
"""By migration. Each reads before that migration's SQL, and its statements run after it, in one commit."""
