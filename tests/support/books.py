"""An audit of a database, written apart from the code that it checks."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from bot.store.engines.location import PostgresUrl
from bot.store.engines.postgres.dialect import translated
from tests.support.stores import postgres_query

LIVE_ENTRIES = (
    "SELECT t.guild_id, t.id, e.account, t.entry FROM tournaments t "
    "JOIN entrants e ON e.guild_id = t.guild_id AND e.tournament = t.id WHERE t.ended_at IS NULL"
)


def query(database, sql, *values):
    if isinstance(database, PostgresUrl):
        return postgres_query(database.secret, translated(sql), *values)
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def assert_books_balance(database):
    """Each wallet, table and tournament holds what its transfers add up to, and nothing else holds chips."""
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
    tables = query(database, "SELECT guild_id, id, state FROM open_tables")
    with_own_chips = {(guild, table) for guild, table, state in tables if json.loads(state).get("contest")}
    for guild, table, seat in query(database, "SELECT guild_id, table_id, state FROM seats"):
        if (guild, table) not in with_own_chips:
            stakes = sum(wager["stake"] for wager in json.loads(seat)["wagers"])
            held[guild, table] = held.get((guild, table), 0) + stakes
    for guild, tournament, _, entry in query(database, LIVE_ENTRIES):
        held[guild, tournament] = held.get((guild, tournament), 0) + entry
    assert {key: chips for key, chips in ledger.items() if key[1] > 0 and chips} == {
        key: chips for key, chips in held.items() if chips
    }
