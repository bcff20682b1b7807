"""An audit of a database, written apart from the code that it checks."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from bot.store.location import PostgresUrl
from bot.store.postgres.dialect import translated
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
    for guild, table, state in query(database, "SELECT guild_id, id, state FROM open_tables"):
        held[guild, table] = sum(w["stake"] for seat in json.loads(state)["seats"] for w in seat["wagers"])
    assert {key: chips for key, chips in ledger.items() if key[1] > 0 and chips} == {
        key: chips for key, chips in held.items() if chips
    }
