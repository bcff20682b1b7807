"""The slash commands' full names, as the bot declares them and as Discord lists them."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord

from bot.app import build_app
from bot.service.clock import SystemClock
from bot.service.results import SecureResults
from bot.settings import Settings

_ENTRY_POINT = 4
_NESTED = (discord.AppCommandOptionType.subcommand.value, discord.AppCommandOptionType.subcommand_group.value)


async def own_names() -> set[str]:
    """Return this version's command names, from a bot on a throwaway database that never logs in."""
    with TemporaryDirectory() as folder:
        settings = Settings.model_construct(database=Path(folder) / "croupier.db", backups=0)
        async with build_app(settings, SystemClock(), SecureResults()) as bot:
            await bot.setup_hook()
            return set(_names(command.to_dict(bot.tree) for command in bot.tree.get_commands()))


async def names_at_discord(client: discord.Client) -> set[str]:
    """Return the command names that Discord has, less the Activity's, which Discord adds by itself."""
    assert client.application_id is not None
    listed = await client.http.get_global_commands(client.application_id)
    return set(_names(command for command in listed if command.get("type") != _ENTRY_POINT))


def _names(commands: Iterable[Mapping[str, Any]], prefix: str = "/") -> Iterator[str]:
    for command in commands:
        name = prefix + command["name"]
        nested = [option for option in command.get("options") or () if option["type"] in _NESTED]
        yield from _names(nested, f"{name} ") if nested else [name]
