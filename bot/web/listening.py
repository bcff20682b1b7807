"""Opening a port."""

import asyncio
import contextvars

import click
from aiohttp import web


async def listen(app: web.Application, host: str, port: int, purpose: str) -> web.AppRunner:
    """`purpose` is the word in the names of the port's settings. No request is logged, nor its address."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        # In a context of its own, or the practice room would take each open socket for unfinished work.
        site = web.TCPSite(runner, host, port, backlog=1_024)
        await contextvars.Context().run(asyncio.create_task, site.start())
    except OSError as error:
        await runner.cleanup()
        advice = f"Check CROUPIER_{purpose}_PORT and CROUPIER_{purpose}_HOST."
        raise click.ClickException(f"{host}:{port} cannot be used: {error.strerror}. {advice}") from None
    return runner
