"""`croupier restore` and `croupier after-restore`."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bot.cli.counting import counted
from bot.cli.database import named_database, named_file
from bot.cli.errors import explained
from bot.features.admin.restoring import Restored, Restorer
from bot.installed import feature_makers, feature_pots, game_rules
from bot.service.clock import SystemClock
from bot.store import schema
from bot.store.engines.location import location_of

_NOT_CARRIED = "Bans, self-exclusions and erasures made since the backup were not carried over."


def put_back(file: Path) -> None:
    database = named_file("Restore it with pg_restore")
    with explained(), _restorer() as restorer:
        done = asyncio.run(restorer.restore(file, database))
    click.echo(f"Restored {file}." + (f" What it replaced is kept as {done.kept}." if done.kept else ""))
    click.echo(_what_ended(done))
    click.echo(f"{_NOT_CARRIED} {done.unreadable}" if done.unreadable else _what_was_carried(done))


def finish_restore(replaced: str | None) -> None:
    try:
        earlier = location_of(replaced) if replaced else None
    except ValueError as error:
        raise click.BadParameter(f"{error}.", param_hint="--replaced") from None
    with explained(), _restorer() as restorer:
        done = asyncio.run(restorer.finish(named_database(), earlier))
    click.echo(_what_ended(done))
    click.echo(_what_was_carried(done) if earlier else f"{_NOT_CARRIED} That takes --replaced.")


@contextmanager
def _restorer() -> Iterator[Restorer]:
    # The store's warning of a restore would only say less exactly what these commands say.
    schema.log.disabled = True
    try:
        yield Restorer(game_rules(), feature_makers(), SystemClock(), feature_pots())
    finally:
        schema.log.disabled = False


def _what_ended(done: Restored) -> str:
    keys, sessions = done.ended
    return (
        f"Ended {counted(keys, 'API key')} and {counted(sessions, 'felt session')}. "
        "A server that uses the API needs a new key, from `/casino api`.\n"
        f"Threw away the seeds of {counted(done.tables, 'table')} and of every slot machine, "
        f"and returned the stakes of {counted(done.misdeals, 'hand')} in play."
    )


def _what_was_carried(done: Restored) -> str:
    return (
        f"Carried over {counted(done.bans, 'ban')}, {counted(done.exclusions, 'self-exclusion')} "
        f"and {counted(done.erasures, 'erasure')} made since the backup."
    )
