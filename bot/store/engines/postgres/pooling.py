"""Telling a pooler that shares a session between clients from one that gives each its own."""

from bot.store.engines.driver import StoreError
from bot.store.engines.postgres.connecting import QUERY_SECONDS, Connection, connect


async def check_own_session(connection: Connection, url: str, name: str) -> None:
    """Call this first. It leaves nothing in the session, which may turn out to be other clients' too."""
    own = await _backend(connection)
    # A pooler makes up the process ID that it greets a client with.
    if own == connection.get_server_pid():
        return
    other = await connect(url, name, patience=QUERY_SECONDS)
    try:
        # A pool that takes its sessions in turn moves this client. One that reuses the latest shares it.
        shared = await _backend(connection) != own or await _backend(other) == own
    finally:
        other.terminate()
    if shared:
        # At once, as an orderly close would free whatever locks others hold in the shared session.
        connection.terminate()
        raise StoreError(
            f"The database {name} is behind a pooler in transaction mode, where Croupier cannot hold its "
            "locks. Use the database's direct URL, or a pooler in session mode (pool_mode = session)."
        )


async def _backend(connection: Connection) -> int:
    async with connection.transaction():
        unnamed = await connection.prepare("SELECT pg_backend_pid()", name="")
        return int(await unnamed.fetchval())
