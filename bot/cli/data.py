"""`croupier import`, `export`, `audit`, `backup` and `migrate`."""

import asyncio
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import aclosing, closing, contextmanager
from pathlib import Path

import click

from bot.cli.counting import counted
from bot.cli.database import IF_NOT_NEW, is_new, named_database, named_file, with_own_log
from bot.cli.errors import explained, refused
from bot.features.admin.feature import Admin
from bot.features.imports import exports
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.limits import IN_SHELL
from bot.features.imports.readers.rows import Remedy, Sheet
from bot.features.imports.uploads import read_in_worker
from bot.features.imports.words import preview_lines, remedy_line
from bot.installed import feature_makers, feature_pots, game_rules
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.events import AdminActed, CasinoEvent
from bot.service.requests import HOST, Channel, Refused, Request
from bot.service.results import SecureResults
from bot.service.services import Options
from bot.service.workers.worker import Worker
from bot.settings import checked_settings
from bot.store.engines.location import location_of, need_asyncpg
from bot.store.engines.shards import OneServer
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit as audit_books
from bot.store.records import AdminAction

_WALLETS_A_STEP = 10_000
_FAULTS_SHOWN = 20

_guild = click.option(
    "--guild", type=click.IntRange(1, 2**63 - 1), required=True, metavar="ID", help="The server's ID."
)
_existing = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=_existing)
@_guild
@click.option(
    "--column", multiple=True, metavar="NAME", help="The column with the balances. Several are added."
)
@click.option("--apply", is_flag=True, help="Set the balances. Without it, this is only a preview.")
@click.option("--zero", is_flag=True, help="Set debts, infinite balances and those past the cap to 0.")
@click.option("--skip", is_flag=True, help="Leave those players as they are.")
@click.option("--scale", is_flag=True, help="Scale everyone so that the largest balance fits.")
@click.option("--reason", default="", help="Kept with the action.")
def import_(
    files: tuple[Path, ...], guild: int, column: tuple[str, ...], apply: bool, reason: str, **flags: bool
) -> None:
    """Preview, or set, balances from another bot's files or a spreadsheet."""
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


@click.command()
@_guild
@click.option("--ledger", is_flag=True, help="Every transfer, in place of the balances.")
def export(guild: int, ledger: bool) -> None:
    """Write a server's balances or ledger to standard output, as CSV."""

    async def write() -> None:
        database = with_own_log(checked_settings().database)
        async with aclosing(exports.export(database, guild, ledger=ledger)) as pieces:
            async for piece in pieces:
                click.echo(piece.encode(), nl=False)

    with explained():
        asyncio.run(write())


@click.command()
def audit() -> None:
    """Work out every balance and stake again from the ledger. Exits with 1 if the books are wrong."""
    with explained():
        audits = asyncio.run(audit_books(with_own_log(named_database()), pots=feature_pots()))
    for found in audits:
        verdict = counted(len(found.faults), "fault") if found.faults else "in order"
        click.echo(
            f"Server {found.guild_id}: {counted(found.wallets, 'wallet')}, "
            f"{counted(found.transfers, 'transfer')}, {verdict}."
        )
        for fault in found.faults[:_FAULTS_SHOWN]:
            click.echo(f"  {fault}")
    if any(found.faults for found in audits):
        raise click.ClickException("The books are wrong. Restore a backup, as the hosting guide says.")
    click.echo("The books balance.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to a new file, whether or not the bot is running."""
    if file.exists():
        raise click.ClickException(f"{file} exists already. Name a new file.")
    with explained():
        backups.copy(with_own_log(named_file("Back it up with pg_dump")), file)
    click.echo(f"Saved a copy as {file}.")


@click.command()
@click.option("--to", "url", required=True, metavar="URL", help="An empty database: postgresql://…")
def migrate(url: str) -> None:
    """Move the casino from its SQLite file to PostgreSQL, open tables included. The file is kept."""
    try:
        target = location_of(url)
    except ValueError as error:
        raise click.BadParameter(f"{error}.".replace("be a file, or ", ""), param_hint="--to") from None
    if isinstance(target, Path):
        raise click.BadParameter("it must start with postgresql://.", param_hint="--to")
    source = named_file("Set it to the SQLite file that is to be moved")

    @contextmanager
    def progress(rows: int) -> Iterator[Callable[[int], None]]:
        click.echo(f"The books in {source} balance.")
        with click.progressbar(length=rows, label="Moving", file=sys.stderr) as bar:
            yield bar.update

    with explained():
        need_asyncpg()
        from bot.store.maintenance.moving import move  # noqa: PLC0415

        audits = asyncio.run(move(source, target, progress, feature_pots()))
    click.echo(
        f"The books in {target} balance, and agree: {counted(len(audits), 'server')}, "
        f"{counted(sum(found.wallets for found in audits), 'wallet')} and "
        f"{counted(sum(found.transfers for found in audits), 'transfer')}.\n"
        "Now set CROUPIER_DATABASE to that URL, and start the bot."
    )
