"""`croupier export`, `audit`, `backup` and `migrate`."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path

import click

from bot.cli.counting import counted
from bot.cli.database import named_database, named_file, with_own_log
from bot.cli.errors import explained
from bot.features.imports import exports
from bot.installed import feature_pots
from bot.settings import checked_settings
from bot.store.engines.location import location_of, need_asyncpg
from bot.store.maintenance import backups
from bot.store.maintenance.audit import audit

_FAULTS_SHOWN = 20


def write_csv(guild: int, *, ledger: bool) -> None:
    async def write() -> None:
        database = with_own_log(checked_settings().database)
        async with aclosing(exports.export(database, guild, ledger=ledger)) as pieces:
            async for piece in pieces:
                click.echo(piece.encode(), nl=False)

    with explained():
        asyncio.run(write())


def check_books() -> None:
    with explained():
        audits = asyncio.run(audit(with_own_log(named_database()), pots=feature_pots()))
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


def back_up(file: Path) -> None:
    if file.exists():
        raise click.ClickException(f"{file} exists already. Name a new file.")
    with explained():
        backups.copy(with_own_log(named_file("Back it up with pg_dump")), file)
    click.echo(f"Saved a copy as {file}.")


def move_to_postgres(url: str) -> None:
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
