"""`croupier run`: the bot on the real Discord."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import aiohttp
import click
import discord

from bot.app import Croupier, build_app
from bot.service.clock import Callback, SystemClock
from bot.service.results import SecureResults
from bot.settings import Settings
from bot.store.driver import StoreError
from bot.ui.callers import NEEDED_PERMISSIONS

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

_WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"


def run_bot(settings: Settings) -> None:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise click.ClickException(f"DISCORD_TOKEN is not set: copy it into .env from {_WHERE_TOKENS_ARE}")
    rejected = click.ClickException(
        f"Discord rejected DISCORD_TOKEN: copy a new one from {_WHERE_TOKENS_ARE}"
    )
    if not (token.isascii() and token.isprintable()):
        raise rejected
    _start_logging(settings)
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(build_app(settings, SystemClock(), SecureResults()), token))
    except discord.LoginFailure:
        raise rejected from None
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.ConnectionClosed) as error:
        raise click.ClickException(f"Croupier cannot connect to Discord: {error}") from None


def _start_logging(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Only Croupier's own loggers follow the setting: the libraries' debug lines hold interaction tokens.
    logging.getLogger("bot").setLevel(settings.log_level)


def spare_the_collector() -> None:
    """A bet makes hundreds of brief objects. By default, Python would search them for cycles at every one."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 20)


async def _serve(bot: Croupier, token: str) -> None:
    # A signal sets an event. It does not cancel a task, as `asyncio.wait_for` can swallow that.
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task.
        for stop_signal in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop_signal, stop.set)
    try:
        if await _unless(stop, bot.login(token)):
            assert bot.application_id is not None
            link = discord.utils.oauth_url(bot.application_id, permissions=NEEDED_PERMISSIONS)
            click.echo(f"Logged in as {bot.user}. Invite it to a server with this link:\n{link}")
            spare_the_collector()
            # Still connected, so that whoever acts meanwhile is told of the restart.
            await _unless(stop, bot.connect(), first=bot.close_casino)
    finally:
        await bot.close()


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
