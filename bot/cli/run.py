"""`croupier run`: the bot on the real Discord."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import click
import discord

from bot.app import Croupier, build_app
from bot.cli.connection import discord_explained, token_of
from bot.cli.database import IF_NOT_NEW, full_name, is_new, privacy_warning
from bot.cli.errors import explained
from bot.cli.logs import start_logging
from bot.discord_ui.actors import NEEDED_PERMISSIONS
from bot.service.clock import Callback, SystemClock
from bot.service.results import SecureResults
from bot.settings import Settings, checked_settings
from bot.store.engines.driver import StoreError
from bot.store.engines.shards import Shards
from bot.web.monitoring import monitored

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)


def run_bot(shards: Shards) -> None:
    settings = None
    try:
        settings = checked_settings()
        start_logging(settings)
        token = token_of(settings)
        runner = asyncio.Runner(loop_factory=new_event_loop)
        with explained(), discord_explained(), suppress(KeyboardInterrupt), runner:
            runner.run(_serve(build_app(settings, SystemClock(), SecureResults(), shards), token, settings))
    except click.ClickException as error:
        if settings and settings.log_format == "json":
            log.critical("%s", error.message)
        else:
            error.show()
        sys.exit(error.exit_code)


def spare_the_collector() -> None:
    """Collect garbage less often: by default, each bet's short-lived objects would start a collection."""
    gc.collect()
    gc.freeze()
    # An interaction is a cycle, and one that a slip has held is freed only by a full collection.
    gc.set_threshold(50_000, 10, 1)


async def _serve(bot: Croupier, token: str, settings: Settings) -> None:
    # A signal sets an event. It does not cancel a task, as `asyncio.wait_for` can swallow that.
    stop = bot.must_stop
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task.
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop.set)
    try:
        async with monitored(bot, settings.health_host, settings.health_port):
            if await _unless(stop, _log_in(bot, token, settings)):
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


async def _log_in(bot: Croupier, token: str, settings: Settings) -> None:
    """Log in to Discord, which also opens the database."""
    name, was_new = full_name(settings.database), await is_new(settings.database)
    await bot.login(token)
    opened = f"Made a new database: {name}\n{IF_NOT_NEW}" if was_new else f"Opened the database: {name}"
    _say(settings, opened)
    assert bot.application_id is not None
    link = discord.utils.oauth_url(bot.application_id, permissions=NEEDED_PERMISSIONS)
    _say(settings, f"Logged in as {bot.user}. Invite it to a server with this link:\n{link}")
    if bot.web and bot.web.url:
        _say(settings, f"The felt is served at {bot.web.url}. `/roulette felt` gives a player their link.")
    if warning := privacy_warning(settings.database):
        log.warning("%s", warning)


async def _connect(bot: Croupier) -> None:
    try:
        await bot.connect()
    except AttributeError as error:
        # If its very first try fails, discord.py 2.7 asks a socket that it does not have to resume.
        if bot.ws is not None:
            raise
        raise click.ClickException("Croupier cannot connect to Discord's gateway. Try again soon.") from error


def _say(settings: Settings, news: str) -> None:
    if settings.log_format == "json":
        log.info("%s", news.replace("\n", " "))
    else:
        click.echo(news)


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
