"""Telling a pooler that shares a session between clients from one that gives each its own."""

import asyncio

from bot.store.engines.driver import StoreError
from bot.store.engines.postgres.connecting import FAILURES, OWN_SESSION, Connection, connect

PROBE_SECONDS = 3


async def check_own_session(connection: Connection, url: str, name: str) -> None:
    """Raise StoreError if a pooler shares this connection's session with other clients.

    Call this before anything is set in the session. It leaves nothing there itself.
    """
    own = await _backend(connection)
    # A pooler makes up the process ID that it greets a client with.
    if own == connection.get_server_pid():
        return
    # A pool that takes its sessions in turn moves this client. One that reuses the latest shares it.
    if await _backend(connection) != own or await _another_clients_backend(url, name) == own:
        # Cut the connection, as an orderly close would free whatever locks others hold in the shared session.
        connection.terminate()
        raise StoreError(
            f"The database {name} is behind a pooler in transaction mode, "
            f"where Croupier cannot hold its locks. {OWN_SESSION}."
        )


async def _another_clients_backend(url: str, name: str) -> int | None:
    """Return the server's process for a second connection, or None if the pool has no session to spare."""
    other = None
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            other = await connect(url, name)
            return await _backend(other)
    except (StoreError, *FAILURES):
        return None
    finally:
        if other:
            other.terminate()


async def _backend(connection: Connection) -> int:
    # Not `connection.transaction()`, whose rollback would wait for a pool that is full.
    await connection.execute("BEGIN")
    unnamed = await connection.prepare("SELECT pg_backend_pid()", name="")
    backend = int(await unnamed.fetchval())
    await connection.execute("COMMIT")
    return backend
