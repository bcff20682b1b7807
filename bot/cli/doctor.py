"""`croupier doctor`: what stands between a host and a working bot."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path
from typing import Literal, NamedTuple

import click
import discord

from bot.cli.command_names import names_at_discord, own_names
from bot.cli.connection import discord_explained, token_of
from bot.cli.counting import counted
from bot.cli.database import IF_NOT_NEW, full_name, is_new, privacy_warning, with_own_log
from bot.cli.errors import explained
from bot.cli.ports import FELT, HEALTH, Service, state_of
from bot.discord_ui.actors import NEEDED_PERMISSIONS
from bot.installed import feature_pots
from bot.settings import Settings, SetupError, load_settings
from bot.settings.loading import ENV_FILE, need_recent_sqlite
from bot.store.engines.location import Location, check_pooler
from bot.store.maintenance.audit import audit
from bot.store.schema import OutOfDate

_NAMES_SHOWN = 5
_SERVERS_CHECKED = 200
"""Discord lists this many at once."""


class Finding(NamedTuple):
    subject: str
    verdict: Literal["ok", "note", "FIX", "skip"]
    words: str


def examine() -> None:
    """Print a line for each subject, as soon as it is known. Exits with 1 if any needs mending."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    async def show() -> int:
        faults = 0
        async for found in _findings():
            click.echo(f"{found.verdict:<5} {found.subject}: {found.words}")
            faults += found.verdict == "FIX"
        return faults

    if faults := asyncio.run(show()):
        raise click.ClickException(f"{counted(faults, 'thing')} to fix. Then run `croupier doctor` again.")
    click.echo("Nothing to fix.")


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except SetupError as error:
        yield Finding("Settings", "FIX", error.message)
        for subject in ("Database", "Token", "Commands"):
            yield Finding(subject, "skip", "This needs the settings.")
        return
    file = ENV_FILE.absolute()
    also = f" and {file}" if ENV_FILE.is_file() else f". There is no {file}"
    yield Finding("Settings", "ok", f"Read from the environment{also}.")
    try:
        yield await _database(settings.database)
    except click.ClickException as error:
        yield Finding("Database", "FIX", error.message)
    if settings.health_port:
        yield await _port("Health", HEALTH, settings.health_host, settings.health_port)
    if settings.web_port or settings.client_secret:
        yield await _felt(settings)
    async with discord.Client(intents=discord.Intents.none()) as client:
        yield (token := await _asking_discord("Token", _token(client, settings)))
        if token.verdict == "ok":
            yield await _asking_discord("Commands", _commands(client, settings))
            if (events := await _asking_discord("Events", _events(client))).verdict != "ok":
                yield events
        else:
            yield Finding("Commands", "skip", "This needs the token.")


async def _asking_discord(subject: str, check: Awaitable[Finding]) -> Finding:
    try:
        with discord_explained():
            return await check
    except SetupError as error:
        return Finding(subject, "FIX", error.message)
    except click.ClickException as error:
        advice = "Check this machine's network, and https://discordstatus.com"
        return Finding(subject, "FIX", f"{error.message}. {advice}")


async def _token(client: discord.Client, settings: Settings) -> Finding:
    await client.login(token_of(settings))
    return Finding("Token", "ok", f"Discord knows it as {client.user}.")


async def _database(database: Location) -> Finding:
    name = full_name(database)
    with explained():
        if isinstance(database, Path):
            need_recent_sqlite()
            _need_writable(with_own_log(database).absolute())
        await check_pooler(database)
        if await is_new(database):
            return Finding("Database", "note", f"{name} is new: the bot will start it empty. {IF_NOT_NEW}")
        try:
            servers = await audit(database, pots=feature_pots())
        except OutOfDate:
            return Finding("Database", "note", f"{name} is from an older Croupier: the bot will migrate it.")
    if any(server.faults for server in servers):
        return Finding("Database", "FIX", f"The books in {name} are wrong. `croupier audit` says where.")
    wallets = counted(sum(server.wallets for server in servers), "wallet")
    holds = f"{name} holds {wallets} on {counted(len(servers), 'server')}, and its books balance."
    warning = privacy_warning(database)
    return Finding("Database", "note", f"{holds} {warning}") if warning else Finding("Database", "ok", holds)


def _need_writable(file: Path) -> None:
    if file.is_dir():
        raise SetupError(f"{file} is a folder. Set CROUPIER_DATABASE to a file, as {file / 'croupier.db'}.")
    # SQLite's log goes beside the file, and missing folders are made.
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise SetupError(f"{folder} is not a folder. Change CROUPIER_DATABASE.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise SetupError(f"This user cannot write to {path}. Allow that, or change CROUPIER_DATABASE.")


async def _port(subject: str, service: Service, host: str, port: int) -> Finding:
    try:
        return Finding(subject, "ok", await state_of(service, host, port))
    except SetupError as error:
        return Finding(subject, "FIX", error.message)


async def _felt(settings: Settings) -> Finding:
    if settings.web_port is None:
        return Finding("Felt", "note", "DISCORD_CLIENT_SECRET does nothing until CROUPIER_WEB_PORT is set.")
    found = await _port("Felt", FELT, settings.web_host, settings.web_port)
    if found.verdict == "FIX" or (settings.web_url or "").startswith("https:"):
        return found
    advice = (
        "For players elsewhere, set CROUPIER_WEB_URL to an HTTPS address, as docs/hosts/felt.md explains."
    )
    return Finding("Felt", "note", f"{found.words} {advice}")


async def _commands(client: discord.Client, settings: Settings) -> Finding:
    if client.application and client.application.interactions_endpoint_url:
        return Finding(
            "Commands",
            "FIX",
            "Discord sends them to a web address, and not to the bot. "
            "Clear Interactions Endpoint URL on your application's General Information page.",
        )
    theirs = await names_at_discord(client)
    if not theirs and await is_new(settings.database):
        return Finding("Commands", "note", "Discord has none yet. `croupier run` sends them.")
    try:
        need_recent_sqlite()
    except SetupError as error:
        return Finding("Commands", "skip", error.message)
    ours = await own_names()
    if ours == theirs:
        return Finding("Commands", "ok", f"Discord has all {len(ours)}.")
    differences = [
        f"{words} {_some(names)}."
        for words, names in (("Discord lacks", ours - theirs), ("Croupier does not know", theirs - ours))
        if names
    ]
    advice = "Stop any other program that uses this token, then start or restart the bot, which sends them."
    return Finding("Commands", "FIX", " ".join([*differences, advice]))


async def _events(client: discord.Client) -> Finding:
    """Note the servers on which the bot cannot list casino nights as scheduled events."""
    enough = discord.Permissions(create_events=True, administrator=True).value
    servers = await client.http.get_guilds(_SERVERS_CHECKED, with_counts=False)
    if not (lacking := {one["name"] for one in servers if not int(one.get("permissions", 0)) & enough}):
        return Finding("Events", "ok", "The bot may create events.")
    assert client.application_id is not None
    link = discord.utils.oauth_url(client.application_id, permissions=NEEDED_PERMISSIONS)
    words = (
        f"The bot lacks Create Events on {_some(lacking)}, so casino nights are not listed as events there."
    )
    return Finding("Events", "note", f"{words} Give its role that permission. A new invite has it: {link}")


def _some(names: set[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(sorted(names)[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")
