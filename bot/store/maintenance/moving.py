"""Moving a casino from a SQLite file to PostgreSQL."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, aclosing
from pathlib import Path

from bot.store.engines.bookmark import A_COPY
from bot.store.engines.driver import Readable, Row, StoreError
from bot.store.engines.location import PostgresUrl
from bot.store.engines.postgres.driver import PostgresDriver
from bot.store.engines.sqlite import read_only
from bot.store.maintenance.audit import Audit, audit_all
from bot.store.rows import storable
from bot.store.schema import open_migrated
from bot.store.statements import SERVER_TABLES

# Table names here are all literals of this package.
# ruff: noqa: S608

TABLES = (*SERVER_TABLES, "notes")

Progress = Callable[[int], AbstractContextManager[Callable[[int], object]]]
"""Takes the number of rows, and gives what to call as they are copied."""


async def move(file: Path, url: PostgresUrl, progress: Progress, pots: Sequence[str] = ()) -> list[Audit]:
    """Copy every row in one transaction, which stands only if both sides' audits agree. The file is kept."""
    read_only(file)
    async with AsyncExitStack() as opened:
        source = await open_migrated(file)
        opened.push_async_callback(source.close)
        target = await open_migrated(url)
        opened.push_async_callback(target.close)
        assert isinstance(target, PostgresDriver)
        if await target.fetch("SELECT 1 FROM servers LIMIT 1"):
            raise StoreError(f"{url} already holds a casino, so nothing was moved. Name an empty database.")
        before, counts = await audit_all(source, pots), await _counts(source)
        if faults := [fault for server in before for fault in server.faults]:
            raise StoreError(f"The books in {file} are wrong, so nothing was moved. {faults[0]}")
        async with target.transaction() as connection:
            with progress(sum(counts)) as advance:
                for table in TABLES:
                    await connection.execute(f"DELETE FROM {table}")
                    async with aclosing(source.stream(f"SELECT * FROM {table}")) as pieces:
                        async for rows in pieces:
                            await connection.copy_records_to_table(table, records=map(_cleaned, rows))
                            advance(len(rows))
            await connection.execute(f"ANALYZE {', '.join(TABLES)}")
            if (await audit_all(target, pots), await _counts(target)) != (before, counts):
                raise StoreError("The copy's audit differs from the original's, so nothing was moved.")
        await target.adopt()
        # The file's seeds will be shown on PostgreSQL, so going back to it is a restore.
        await source.commit([], f"PRAGMA user_version = {A_COPY}")
        return before


async def _counts(driver: Readable) -> list[int]:
    return [(await driver.fetch(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in TABLES]


def _cleaned(row: Row) -> Row:
    """Take any NUL out of a row's text. SQLite can hold one, and PostgreSQL refuses it."""
    return tuple(storable(cell) if type(cell) is str and "\0" in cell else cell for cell in row)
