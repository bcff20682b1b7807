"""Running the `croupier` command."""

import csv
from contextlib import chdir

from click.testing import CliRunner

from bot.cli import main
from tests.released.adapter import SERVERS, as_setting
from tests.released.tour import INPUTS


def croupier(*arguments, database=None):
    """Returns what it prints. It must exit with 0."""
    environment = {"CROUPIER_DATABASE": as_setting(database)} if database else {}
    # Scripts name the files beside them, and a developer's own .env is not there.
    with chdir(INPUTS):
        done = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def exports(database):
    """Each server's balances and ledger, as `croupier export` prints them."""

    def rows(*arguments):
        text = croupier("export", *arguments, database=database)
        return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))

    found = {}
    for server, guild_id in SERVERS.items():
        guild = f"--guild={guild_id}"
        found |= {f"{server} wallet {row['user_id']}": row for row in rows(guild)}
        found |= {f"{server} transfer {n}": row for n, row in enumerate(rows(guild, "--ledger"), 1)}
    return found
