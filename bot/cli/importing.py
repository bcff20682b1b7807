"""`croupier import`."""

import asyncio
import sys
import uuid
from contextlib import closing
from pathlib import Path

import click

from bot.cli.counting import counted
from bot.cli.database import IF_NOT_NEW, is_new, named_database
from bot.cli.errors import explained, refused
from bot.features.admin.feature import Admin
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.limits import IN_SHELL
from bot.features.imports.readers.rows import Remedy, Sheet
from bot.features.imports.uploads import read_in_worker
from bot.features.imports.words import preview_lines, remedy_line
from bot.installed import feature_makers, game_rules
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.events import AdminActed, CasinoEvent
from bot.service.requests import HOST, Channel, Refused, Request
from bot.service.results import SecureResults
from bot.service.services import Options
from bot.service.workers.worker import Worker
from bot.store.engines.shards import OneServer
from bot.store.records import AdminAction

_WALLETS_A_STEP = 10_000


def import_files(
    files: tuple[Path, ...], guild: int, column: tuple[str, ...], apply: bool, reason: str, **flags: bool
) -> None:
    chosen = [remedy for remedy in Remedy if flags[remedy]]
    if len(chosen) > 1:
        raise click.UsageError("Pick one of --zero, --skip and --scale.")
    with explained():
        sheet = asyncio.run(_read(files, guild, column))
        click.echo("\n".join(preview_lines(sheet)))
        for flag in (chosen or Remedy) if sheet.misfits else ():
            click.echo(remedy_line(sheet, flag, f"  --{flag}"))
        if not apply:
            click.echo("Nothing has changed. Add --apply to set these balances.")
            return
        remedy = chosen[0] if chosen else ""
        command = ImportBalances(sheet, remedy)
        request = Request(f"shell-{uuid.uuid4()}", HOST, Channel(guild, 0), command, reason)
        action = asyncio.run(_load(request, len(sheet.balances(remedy))))
    if action.cursor is not None:
        raise click.ClickException(
            f"Action #{action.number} stopped partway. The bot finishes it when it next starts."
        )
    click.echo(
        f"Set {counted(action.wallets, 'balance')}, as action #{action.number}. `/casino undo` reverses it."
    )


async def _read(files: tuple[Path, ...], guild: int, columns: tuple[str, ...]) -> Sheet:
    IN_SHELL.check_size(sum(file.stat().st_size for file in files))
    contents = [(file.name, file.read_bytes()) for file in files]
    with closing(Worker(most_waiting=1, most_seconds=IN_SHELL.most_seconds, niceness=0)) as worker:
        return await read_in_worker(worker, contents, guild, IN_SHELL, columns)


async def _load(request: Request[AdminActed], count: int) -> AdminAction:
    claim = OneServer(request.guild_id)
    options = Options(
        features=feature_makers(), claim=claim, wallets_a_step=_WALLETS_A_STEP, reconnects=False
    )
    database = named_database()
    if await is_new(database):
        click.echo(f"That database is new. {IF_NOT_NEW}", err=True)
    casino = await Casino.open(database, game_rules(), SystemClock(), SecureResults(), options)
    try:
        await casino.feature(Admin).bulk.resume(request.guild_id)
        with click.progressbar(length=count, label="Importing", file=sys.stderr) as bar:

            async def show_progress(event: CasinoEvent) -> None:
                if isinstance(event, AdminActed):
                    bar.update(event.action.wallets - bar.pos)

            casino.subscribe(show_progress)
            outcome = await casino.submit(request)
            await casino.stop()
        if isinstance(outcome, Refused):
            raise refused(outcome)
        return outcome.value.action
    finally:
        await casino.close()
