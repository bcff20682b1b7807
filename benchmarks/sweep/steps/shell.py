"""What a host types in a shell, while the bot runs."""

import shutil
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.sweep.recipe import NotMeasured, Step
from benchmarks.sweep.shell import croupier
from benchmarks.sweep.size import BYSTANDER, GUILD
from benchmarks.sweep.stage import FIRST_DATABASE, Stage
from loopback.postgres import programs, throwaway_postgres
from loopback.server import loopback_discord


class Shell(Step):
    """Run `croupier` with the words that name the step, and then `more`.

    In `more`, `{guild}` is the server's ID, `{new}` is a file that does not exist, and `{file}` is one that
    holds `file`. A command that needs the bot stopped, or needs SQLite, runs `on_copy` of the database.
    """

    def __init__(
        self,
        words: str,
        more: str = "",
        *,
        on_copy: bool = False,
        file: Callable[[Stage], str] = lambda _: "",
    ) -> None:
        self.name, self._line = f"croupier {words}", f"{words} {more}"
        self._on_copy, self._file = on_copy, file

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def run() -> None:
            stage.shell_megabytes = await croupier(stage.discord, database, *arguments)

        folder = _new_folder(stage)
        database = _copy_database(stage, folder) if self._on_copy else stage.database
        (folder / "file.csv").write_text(self._file(stage))
        slots = {"guild": GUILD, "new": folder / "new", "file": folder / "file.csv"}
        arguments = [word.format(**slots) for word in self._line.split()]
        return run()


class Migrate(Step):
    name = "croupier migrate"

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        if programs() is None:
            raise NotMeasured("PostgreSQL is not installed")
        url = stage.cleanup.enter_context(throwaway_postgres()).url
        return await Shell("migrate", f"--to {url}", on_copy=True).prepare(stage, user)


class StartBot(Step):
    """Start a second bot, on a Discord and a database of its own, and wait for its first answer."""

    name = "croupier run"

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def start() -> None:
            async with loopback_discord(folder) as discord:
                discord.channels.update(
                    {one.id: replace(one, messages={}) for one in stage.discord.channels.values()}
                )
                bot = await discord.start(CROUPIER_DATABASE=database)
                await discord.ask(BYSTANDER, discord.channels[stage.elsewhere.id], "balance")
                stage.shell_megabytes = bot.megabytes("VmHWM")

        folder = _new_folder(stage)
        database = _copy_database(stage, folder)
        return start()


def _new_folder(stage: Stage) -> Path:
    return Path(mkdtemp(dir=stage.discord.folder))


def _copy_database(stage: Stage, folder: Path) -> str:
    return str(shutil.copy(stage.discord.folder / FIRST_DATABASE, folder / "croupier.db"))
