"""Making a connection, and putting its failures in words."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

import asyncpg

from bot.store.engines.driver import StoreError
from bot.store.engines.postgres.parameters import arguments

if TYPE_CHECKING:
    Connection = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

CONNECT_SECONDS = 5
QUERY_SECONDS = 10
"""How long a query may take during play. A server that takes longer counts as away."""
LONG_QUERY_SECONDS = 120
"""How long each step of an audit or an export may take."""
OLDEST_SERVER = 14
SILENT = "it did not answer in time"
OWN_SESSION = "Use the database's direct URL, or a pooler in session mode (pool_mode = session)"

FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
OPTIONS: dict[str, Any] = {"timeout": CONNECT_SECONDS, "statement_cache_size": 256}

# Every query of play goes by an index. A plan made while its table was small would be kept, and scan it.
BY_INDEX = """
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off"""


async def connect(
    url: str, name: str, application: str = "croupier", patience: float | None = None
) -> Connection:
    try:
        settings = {"application_name": application}
        return cast(
            Connection,
            await asyncpg.connect(
                **arguments(url), server_settings=settings, command_timeout=patience, **OPTIONS
            ),
        )
    except FAILURES as error:
        raise StoreError(f"The database {name} cannot be opened: {in_words(error)}.") from error
    except (ValueError, OverflowError):
        # The error's message could repeat a part of the password.
        raise StoreError("The database's URL cannot be read. Check its host, port and options.") from None


@contextmanager
def reporting(done: str) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise StoreError(f"The database cannot be {done}: {in_words(error)}.") from error


def in_words(error: Exception) -> str:
    """Return only the first line of an error, as the rest can hold a row's values."""
    words = str(error).partition("\n")[0].rstrip(".") or SILENT
    if isinstance(error, asyncpg.InsufficientPrivilegeError):
        return f"{words}. Make Croupier's role the database's owner"
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"its certificate is refused ({error.verify_message.rstrip('.')}). Use the host name that the "
            "provider gives, and set sslrootcert to a file with the provider's CA certificate"
        )
    if "statement pooling mode" in words:
        return f"{words}. {OWN_SESSION}"
    if "rejected SSL upgrade" in words:
        return "it offers no TLS, which the URL's sslmode or sslrootcert asks for. Turn on ssl at the server"
    if "unrecognized configuration parameter" in words or "unsupported startup parameter" in words:
        return f"{words}. Correct it in the URL, or take it out"
    return words
