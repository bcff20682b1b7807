"""Opening a port."""

import click
from aiohttp import web


async def listen(app: web.Application, host: str, port: int, purpose: str) -> web.AppRunner:
    """`purpose` is the word in the names of the port's settings. No request is logged, nor its address."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port, backlog=1_024).start()
    except OSError as error:
        await runner.cleanup()
        advice = f"Check CROUPIER_{purpose}_PORT and CROUPIER_{purpose}_HOST."
        raise click.ClickException(f"{host}:{port} cannot be used: {error.strerror}. {advice}") from None
    return runner
