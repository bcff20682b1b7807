"""Every action that the product has, by the names that steps go by. Nothing here is a list of its own."""

import itertools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from aiohttp import web
from discord import app_commands

from benchmarks.sweep.recipe import Recipe
from bot.app import Croupier, build_app
from bot.cli import main
from bot.discord_ui.dispatcher import Dispatcher
from bot.installed import GAMES
from bot.service.clock import SystemClock
from bot.service.results import SecureResults
from bot.settings import Settings
from bot.web.felt.protocol import ASKED
from bot.web.monitoring import monitored
from loopback.activities import CLIENT_SECRET
from loopback.postgres import free_port
from loopback.rest import TOKEN

_SUGGESTIONS = ("try", "try-at")
"""What follows these in a route is a command, which is swept as itself."""


async def actions() -> set[str]:
    """Wire a bot that never logs in, and note all that it registers."""
    with (
        TemporaryDirectory() as folder,
        mock.patch.object(Dispatcher, "route") as handlers,
        mock.patch.object(web.Application, "add_routes") as routes,
    ):
        settings = Settings(
            DISCORD_TOKEN=TOKEN,
            DISCORD_CLIENT_SECRET=CLIENT_SECRET,
            database=Path(folder, "croupier.db"),
            web_host="127.0.0.1",
            web_port=free_port(),
        )
        bot = build_app(settings, SystemClock(), SecureResults())
        async with bot, monitored(bot, "127.0.0.1", free_port()):
            await bot.setup_hook()
            commands = set(_commands(bot))
    return {
        *commands,
        *(f"press {call.args[0]}" for call in handlers.call_args_list),
        *(_route(route) for call in routes.call_args_list for route in call.args[0]),
        *(f"felt {kind}" for kind in ASKED.json_schema()["discriminator"]["mapping"]),
        *_moves(),
        *(f"croupier {name}" for name in main.commands),
    }


def kinds_of(custom_ids: Iterable[str]) -> set[str]:
    """Name each control by its handler and verb."""
    routes = (custom_id.split(":")[1:] for custom_id in custom_ids)
    words = (itertools.takewhile(re.compile("[a-z-]+").fullmatch, route[:2]) for route in routes)
    return {
        " ".join(["press", handler, *([] if handler in _SUGGESTIONS else verb)]) for handler, *verb in words
    }


def without_recipe(names: Iterable[str], recipes: Iterable[Recipe]) -> list[str]:
    """A recipe may say more than the name, as `croupier odds craps` does."""
    swept = [f"{recipe.action.name} " for recipe in recipes]
    return sorted(name for name in names if not any(one.startswith(f"{name} ") for one in swept))


def _commands(bot: Croupier) -> Iterator[str]:
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            name = command.qualified_name
            yield f"/{name}"
            yield from (f"complete /{name} {one.name}" for one in command.parameters if one.autocomplete)


def _route(route: web.RouteDef) -> str:
    """Name a route without the patterns of its parameters."""
    return f"{route.method} {re.sub(r':[^/]*}', '}', route.path)}"


def _moves() -> Iterator[str]:
    for installed in GAMES:
        game, changes = installed.words.game, installed.words.changes
        yield from (f"press {game.name} {verb}" for verb in game.moves)
        yield from (f"press {game.name} change {verb}" for verb in changes)
        if installed.felt:
            yield from (f"felt move {game.name} {verb}" for verb in game.moves)
