"""An audit of a database, written apart from the code that it checks."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from bot.store.engines.location import PostgresUrl
from bot.store.engines.postgres.dialect import translated
from tests.support.stores import postgres_query


def query(database, sql, *values):
    if isinstance(database, PostgresUrl):
        return postgres_query(database.secret, translated(sql), *values)
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def assert_books_balance(database):
    """Each wallet and each table holds what its transfers add up to, and nothing is held anywhere else."""
    ledger = Counter()
    for guild, source, target, amount in query(
        database, "SELECT guild_id, source, target, amount FROM transfers"
    ):
        ledger[guild, source] -= amount
        ledger[guild, target] += amount
    held = {
        (guild, account): chips
        for guild, account, chips in query(database, "SELECT guild_id, account, balance FROM wallets")
    }
    for guild, table, seat in query(database, "SELECT guild_id, table_id, state FROM seats"):
        held[guild, table] = held.get((guild, table), 0) + sum(w["stake"] for w in json.loads(seat)["wagers"])
    assert {key: chips for key, chips in ledger.items() if key[1] > 0 and chips} == {
        key: chips for key, chips in held.items() if chips
    }
