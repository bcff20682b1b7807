"""`croupier run`: the bot on the real Discord."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import click
import discord

from bot.app import Croupier, build_app
from bot.service.clock import SystemClock
from bot.service.results import SecureResults
from bot.settings import Settings
from bot.store.driver import StoreError
from bot.ui.callers import NEEDED_PERMISSIONS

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
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(build_app(settings, SystemClock(), SecureResults()), token))
    except discord.LoginFailure:
        raise rejected from None
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.ConnectionClosed) as error:
        raise click.ClickException(f"Croupier cannot connect to Discord: {error}") from None


def _start_logging(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Only Croupier's own loggers follow the setting: the libraries' debug lines hold interaction tokens.
    logging.getLogger("bot").setLevel(settings.log_level)


async def _serve(bot: Croupier, token: str) -> None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows has no SIGTERM to handle.
        loop.add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await bot.login(token)
            assert bot.application_id is not None
            link = discord.utils.oauth_url(bot.application_id, permissions=NEEDED_PERMISSIONS)
            click.echo(f"Logged in as {bot.user}. Invite it to a server with this link:\n{link}")
            await bot.connect()
    finally:
        await bot.close()
