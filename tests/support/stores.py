"""A new, empty database of either kind."""

import asyncio
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.store.engines.location import PostgresUrl
from loopback.postgres import URL_VARIABLE

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database", ["postgres"], indirect=True)


def need_postgres():
    """The URL of a server on which tests may create databases. In CI, having none is a failure."""
    if not (url := os.environ.get(URL_VARIABLE)):
        lacking(f"No PostgreSQL: set {URL_VARIABLE}, or run `uv run python -m loopback.postgres pytest`")
    return url


def lacking(why):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


def postgres_query(url, sql, *values):
    """Not a coroutine, so that it serves wherever sqlite3 does."""

    async def run():
        connection = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await connection.fetch(sql, *values)]
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


@contextmanager
def new_postgres_database(options=""):
    server, name = need_postgres(), f"test_{uuid.uuid4().hex}"
    postgres_query(server, f"CREATE DATABASE {name} {options}")
    try:
        yield PostgresUrl(urlsplit(server)._replace(path=name).geturl())
    finally:
        postgres_query(server, f"DROP DATABASE {name} WITH (FORCE)")


def as_setting(database):
    return database.secret if isinstance(database, PostgresUrl) else str(database)
