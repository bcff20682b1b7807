"""Opening a port."""

import asyncio
import contextvars
import logging
import sys
from contextlib import suppress

import click
from aiohttp import web
from aiohttp.http import HttpProcessingError

IDLE_SECONDS = 150
"""How long an idle connection is kept. It is longer than a reverse proxy waits, so the proxy closes first."""
BAD_REQUEST = (HttpProcessingError, web.RequestPayloadError, ConnectionError)
"""What aiohttp raises for a request that is malformed, or is cut short."""

_OTHER_FILES = 1_024


def _without_the_visitor(record: logging.LogRecord) -> bool:
    """Keep a visitor's address, and any malformed request, out of aiohttp's log. It may hold a token."""
    if record.exc_info and isinstance(record.exc_info[1], BAD_REQUEST):
        return False
    record.msg, record.args = "A web request failed", ()
    return True


log = logging.getLogger(__name__)
log.addFilter(_without_the_visitor)


async def listen(app: web.Application, host: str, port: int, purpose: str) -> web.AppRunner:
    """Serve an app, and log no request. `purpose` is WEB or HEALTH, as in the names of the settings."""
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=log,
        keepalive_timeout=IDLE_SECONDS,
        shutdown_timeout=0.1,
        # aiohttp would inflate a compressed body to its end, even after the request has been refused.
        auto_decompress=False,
    )
    await runner.setup()
    try:
        # The site starts in an empty context, or the practice room would wait for every open socket.
        site = web.TCPSite(runner, host, port, backlog=1_024)
        await contextvars.Context().run(asyncio.create_task, site.start())
    except OSError as error:
        await runner.cleanup()
        advice = f"Check CROUPIER_{purpose}_PORT and CROUPIER_{purpose}_HOST."
        raise click.ClickException(f"{host}:{port} cannot be used: {error.strerror}. {advice}") from None
    return runner


def allow_connections(count: int) -> None:
    """Raise the limit on open files, which is often 1,024, to make room for this many connections."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + _OTHER_FILES if most == resource.RLIM_INFINITY else min(count + _OTHER_FILES, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
