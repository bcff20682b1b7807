"""The `croupier` command. Subcommands import their own code, so `run` never loads the practice room."""

# ruff: noqa: PLC0415

import signal
import sys
import tomllib
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import BinaryIO

import click

from bot.cli.data import audit, backup, export, import_, migrate
from bot.cli.odds import odds, simulate
from bot.cli.restoring import after_restore, restore
from bot.settings.loading import need_recent_sqlite
from bot.store.engines.shards import MOST_SHARDS, Shards


def _version() -> str:
    """Return Croupier's version, even on a game panel, where the package itself is not installed."""
    try:
        return version("croupier")
    except PackageNotFoundError:
        project = Path(__file__).parents[2] / "pyproject.toml"
        if not project.is_file():
            return "unknown"
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])


@click.group()
@click.version_option(_version())
def main() -> None:
    """Croupier: a casino for a Discord server, with play chips."""


@main.command()
@click.option(
    "--player", "players", multiple=True, metavar="NAME[=CHIPS]", help="A member to play as. Repeat it."
)
@click.option("--terminal", is_flag=True, help="Type steps at a prompt instead of using the browser.")
@click.option("--script", type=click.File("rb"), help="Play the steps in a file, on a virtual clock.")
@click.option("--json", "as_json", is_flag=True, help="With --script: print one JSON line a step.")
def play(players: tuple[str, ...], terminal: bool, script: BinaryIO | None, as_json: bool) -> None:
    """Open the practice room: the real bot on a simulated server, with no token."""
    if terminal and script:
        raise click.UsageError("--terminal and --script are two ways to play. Pick one.")
    if as_json and not script:
        raise click.UsageError("--json goes with --script.")
    need_recent_sqlite()
    from bot.practice.launch import launch

    launch(players, terminal=terminal, script=script, as_json=as_json)


@main.command()
@click.option("--shards", metavar="0-3", help="The shards that this process runs. By default, all of them.")
@click.option("--shard-count", type=click.IntRange(1, MOST_SHARDS), help="How many the whole bot has.")
def run(shards: str | None, shard_count: int | None) -> None:
    """Connect to Discord, and print the invite link."""
    if shards is not None and shard_count is None:
        raise click.UsageError("--shards goes with --shard-count, as in --shards 0-3 --shard-count 8.")
    try:
        own = Shards.parse(shards, shard_count or 1)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--shards") from None
    # Until the bot has a handler of its own, there is nothing to finish.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    from bot.cli.run import run_bot

    run_bot(own)


@main.command()
def doctor() -> None:
    """Check the settings, database, token and commands, and say what to do. It changes nothing."""
    from bot.cli.doctor import examine

    examine()


for subcommand in (odds, simulate, import_, export, audit, backup, restore, after_restore, migrate):
    main.add_command(subcommand)
