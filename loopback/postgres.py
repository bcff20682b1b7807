"""A throwaway PostgreSQL on loopback. `python -m loopback.postgres COMMAND…` runs a command beside one."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

URL_VARIABLE = "TEST_POSTGRES_URL"


def programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def give_away(path: Path) -> str | None:
    """PostgreSQL and PgBouncer refuse to run as root. Returns who is to run them, and now owns this."""
    if os.geteuid() != 0:
        return None
    shutil.chown(path, "nobody")
    return "nobody"


class Postgres:
    def __init__(self, folder: Path) -> None:
        self._folder, self.port = folder, free_port()
        self.url = f"postgresql://croupier@127.0.0.1:{self.port}/postgres"
        self._user = give_away(folder)
        self._run("initdb", "-U", "croupier", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def add_file(self, name: str, text: str) -> None:
        """Put a file in the data folder, or replace one, for the next start."""
        path = self._folder / "data" / name
        path.write_text(text)
        path.chmod(0o600)
        give_away(path)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "-l", "log", "-o", options)

    def crash(self) -> None:
        """Stop at once, so that the next start must recover."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-m", "immediate")

    def _run(self, program: str, *arguments: str) -> None:
        folder = programs()
        assert folder, "PostgreSQL is not installed"
        command = [str(folder / program), "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True)  # noqa: S603


@contextmanager
def throwaway_postgres(files: Mapping[str, str] | None = None) -> Iterator[Postgres]:
    """Run a PostgreSQL that is deleted afterwards. `files` go in its data folder, by name."""
    with TemporaryDirectory(prefix="croupier-postgres-") as folder:
        server = Postgres(Path(folder))
        try:
            for name, text in (files or {}).items():
                server.add_file(name, text)
            server.start()
            yield server
        finally:
            server.crash()


if __name__ == "__main__":
    with throwaway_postgres() as running:
        status = subprocess.call(sys.argv[1:], env=os.environ | {URL_VARIABLE: running.url})  # noqa: S603
    sys.exit(status)
