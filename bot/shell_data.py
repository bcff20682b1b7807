"""`croupier import`, `export`, `audit`, `backup`, `restore` and `migrate`."""

import asyncio
import sys
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from pathlib import Path

import click

from bot.core.chips import counted
from bot.core.refusal import Refusal
from bot.games.catalogue import GAMES
from bot.imports.limits import IN_SHELL
from bot.imports.preview import preview_lines, remedies
from bot.imports.reading import read_sheet
from bot.imports.rows import Remedy
from bot.service.casino import Casino
from bot.service.clock import SystemClock
from bot.service.reports import HOST, Caller
from bot.service.results import SecureResults
from bot.settings import checked_settings
from bot.shell_errors import explained
from bot.store import backups, exports, restoring
from bot.store.audit import audit as audit_books
from bot.store.location import Location, location_of, need_asyncpg
from bot.store.records import Deed
from bot.store.shards import OneServer

_WALLETS_A_STEP = 10_000
_FAULTS_SHOWN = 20

_guild = click.option(
    "--guild", type=click.IntRange(1, 2**63 - 1), required=True, metavar="ID", help="The server's ID."
)
_existing = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=_existing)
@_guild
@click.option("--apply", is_flag=True, help="Set the balances. Without it, this is only a preview.")
@click.option("--zero", is_flag=True, help="Set debts, infinite balances and those past the cap to 0.")
@click.option("--skip", is_flag=True, help="Leave those players as they are.")
@click.option("--scale", is_flag=True, help="Scale everyone so that the largest balance fits.")
@click.option("--reason", default="", help="Kept with the action.")
def import_(files: tuple[Path, ...], guild: int, apply: bool, reason: str, **flags: bool) -> None:
    """Preview, or set, balances from Red-DiscordBot, UnbelievaBoat or a CSV."""
    chosen = [remedy for remedy in Remedy if flags[remedy]]
    if len(chosen) > 1:
        raise click.UsageError("Pick one of --zero, --skip and --scale.")
    with explained():
        IN_SHELL.check_size(sum(file.stat().st_size for file in files))
        sheet = read_sheet([(file.name, file.read_bytes()) for file in files], guild, IN_SHELL)
        click.echo("\n".join(preview_lines(sheet)))
        misfits = bool(sheet.misfits)
        for remedy, effect in remedies(sheet).items() if misfits else ():
            if not chosen or remedy in chosen:
                click.echo(f"  --{remedy} {effect}.")
        if not apply:
            click.echo("Nothing has changed. Add --apply to set these balances.")
            return
        if misfits and not chosen:
            raise Refusal("Nothing was imported. Add --zero, --skip or --scale.")
        caller = Caller(f"shell:{uuid.uuid4()}", guild, 0, HOST, reason=reason)
        deed = asyncio.run(_load(caller, sheet.balances(chosen[0] if chosen else None)))
    if deed.cursor is not None:
        raise click.ClickException(
            f"Action #{deed.number} stopped partway. The bot finishes it when it next starts."
        )
    click.echo(
        f"Set {counted(deed.wallets, 'balance')}, as action #{deed.number}. `/casino undo` reverses it."
    )


async def _load(caller: Caller, rows: Sequence[tuple[int, str, int]]) -> Deed:
    database, claim = _named_database(), OneServer(caller.guild_id)
    casino = await Casino.open(database, GAMES.values(), SystemClock(), SecureResults(), claim)
    # Without its lock the command stops, and does not wait for the database to come back.
    casino.recovery.stop()
    try:
        casino.sweeps.step = _WALLETS_A_STEP
        await casino.sweeps.resume(caller.guild_id)
        with click.progressbar(length=len(rows), label="Importing", file=sys.stderr) as bar:
            return (await casino.sweeps.load(caller, rows, bar.update)).deed
    finally:
        await casino.close()


@click.command()
@_guild
@click.option("--ledger", is_flag=True, help="Every transfer, in place of the balances.")
def export(guild: int, ledger: bool) -> None:
    """Write a server's balances or ledger to standard output, as CSV."""

    async def write() -> None:
        async with aclosing(exports.export(checked_settings().database, guild, ledger=ledger)) as pieces:
            async for piece in pieces:
                click.echo(piece.encode(), nl=False)

    with explained():
        asyncio.run(write())


@click.command()
def audit() -> None:
    """Work out every balance and stake again from the ledger. Exits with 1 if the books are wrong."""
    with explained():
        audits = asyncio.run(audit_books(_named_database()))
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
        backups.copy(_file("Back it up with pg_dump"), file)
    click.echo(f"Saved a copy as {file}.")


@click.command()
@click.argument("file", type=_existing)
def restore(file: Path) -> None:
    """Check a copy and put it back. The database that it replaces is kept."""
    with explained():
        kept = asyncio.run(restoring.restore(file, _file("Restore it with pg_restore")))
    click.echo(f"Restored {file}." + (f" What it replaced is kept as {kept}." if kept else ""))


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
    source = _file("Set it to the SQLite file that is to be moved")

    @contextmanager
    def progress(rows: int) -> Iterator[Callable[[int], None]]:
        click.echo(f"The books in {source} balance.")
        with click.progressbar(length=rows, label="Moving", file=sys.stderr) as bar:
            yield bar.update

    with explained():
        need_asyncpg()
        from bot.store.moving import move  # noqa: PLC0415

        audits = asyncio.run(move(source, target, progress))
    click.echo(
        f"The books in {target} balance, and agree: {counted(len(audits), 'server')}, "
        f"{counted(sum(found.wallets for found in audits), 'wallet')} and "
        f"{counted(sum(found.transfers for found in audits), 'transfer')}.\n"
        "Now set CROUPIER_DATABASE to that URL, and start the bot."
    )


def _named_database() -> Location:
    """Said aloud, as a shell may lack the bot's settings."""
    database = checked_settings().database
    click.echo(f"Database: {database}", err=True)
    return database


def _file(way_out: str) -> Path:
    database = checked_settings().database
    if not isinstance(database, Path):
        raise click.ClickException(f"CROUPIER_DATABASE is PostgreSQL. {way_out}: see docs/postgresql.md.")
    return database
