"""`croupier run`: the bot on the real Discord."""

import asyncio
import gc
import logging
import signal
import stat
import sys
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
import click
import discord

from bot.app import Croupier, build_app
from bot.cli.logs import start_logging
from bot.discord_ui.actors import NEEDED_PERMISSIONS
from bot.service.clock import Callback, SystemClock
from bot.service.results import SecureResults
from bot.settings import Settings
from bot.store.engines.driver import StoreError
from bot.store.engines.location import Location
from bot.store.engines.shards import Shards
from bot.web.monitoring import monitored

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

_WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"


def run_bot(settings: Settings, shards: Shards) -> None:
    start_logging(settings)
    try:
        _run(settings, shards)
    except click.ClickException as error:
        if settings.log_format != "json":
            raise
        log.critical("%s", error.message)
        sys.exit(error.exit_code)


def _run(settings: Settings, shards: Shards) -> None:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise click.ClickException(f"DISCORD_TOKEN is not set: copy it into .env from {_WHERE_TOKENS_ARE}")
    rejected = click.ClickException(
        f"Discord rejected DISCORD_TOKEN: copy a new one from {_WHERE_TOKENS_ARE}"
    )
    if not (token.isascii() and token.isprintable()):
        raise rejected
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(build_app(settings, SystemClock(), SecureResults(), shards), token, settings))
    except discord.LoginFailure:
        raise rejected from None
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    except discord.ConnectionClosed as error:
        advice = " Run it with --shard-count, or with a higher one." * (error.code in (4010, 4011))
        raise click.ClickException(
            f"Discord closed the connection, with code {error.code}.{advice}"
        ) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.RateLimited) as error:
        raise click.ClickException(f"Croupier cannot connect to Discord: {error}") from None


def spare_the_collector() -> None:
    """A bet makes hundreds of brief objects. By default, Python would search them for cycles at every one."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 20)


async def _serve(bot: Croupier, token: str, settings: Settings) -> None:
    # A signal sets an event. It does not cancel a task, as `asyncio.wait_for` can swallow that.
    stop = bot.must_stop
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task.
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop.set)
    try:
        async with monitored(bot, settings.health_host, settings.health_port):
            if await _unless(stop, bot.login(token)):
                _invite(bot, settings)
                _warn_if_readable(settings.database)
                spare_the_collector()
                # Still connected, so that whoever acts meanwhile is told of the restart.
                await _unless(stop, _connect(bot), first=bot.close_casino)
    finally:
        await bot.close_casino()
        # Whatever still waits for Discord would fail noisily once the session is closed.
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await bot.close()
    if bot.shards_lost:
        raise StoreError(
            f"This process lost its connection to the database, and cannot go on. {bot.shards_lost.cause}"
        )


async def _connect(bot: Croupier) -> None:
    try:
        await bot.connect()
    except AttributeError as error:
        # If its very first try fails, discord.py 2.7 asks a socket that it does not have to resume.
        if bot.ws is not None:
            raise
        raise click.ClickException("Croupier cannot connect to Discord's gateway. Try again soon.") from error


def _warn_if_readable(database: Location) -> None:
    if isinstance(database, Path) and sys.platform != "win32" and database.stat().st_mode & stat.S_IROTH:
        log.warning(
            "Other users of this machine may read the tables' secret seeds. Run `chmod 600 %s*`, "
            "and the same for its backups",
            database,
        )


def _invite(bot: Croupier, settings: Settings) -> None:
    assert bot.application_id is not None
    link = discord.utils.oauth_url(bot.application_id, permissions=NEEDED_PERMISSIONS)
    if settings.log_format == "json":
        log.info("Logged in as %s. Invite it to a server with this link: %s", bot.user, link)
    else:
        click.echo(f"Logged in as {bot.user}. Invite it to a server with this link:\n{link}")


async def _unless(
    stop: asyncio.Event, work: Coroutine[Any, Any, None], first: Callback | None = None
) -> bool:
    """Do the work to its end, or if told to stop, do `first`, cancel it and return False."""
    task, stopped = asyncio.create_task(work), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([task, stopped], return_when=asyncio.FIRST_COMPLETED)
        if task.done():
            task.result()
        elif first:
            await first()
    finally:
        stopped.cancel()
        while task.cancel():
            await asyncio.wait([task], timeout=0.05)
    return not stop.is_set()
