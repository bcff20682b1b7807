"""A throwaway PgBouncer on loopback, in front of a PostgreSQL."""

import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

from loopback.postgres import free_port, give_away


def program() -> str | None:
    """Find pgbouncer, which Debian keeps off an ordinary user's PATH."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def throwaway_pgbouncer(url: str, **settings: object) -> Iterator[str]:
    """Gives the URL of the same database through the pooler. `settings` are those of pgbouncer.ini."""
    target, port, pgbouncer = urlsplit(url), free_port(), program()
    assert pgbouncer, "PgBouncer is not installed"
    login = f"user={target.username}" + (f" password='{unquote(target.password)}'" if target.password else "")
    usual = {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
    lines = [
        "[databases]",
        f"{target.path[1:]} = host={target.hostname} port={target.port or 5432} {login}",
        "[pgbouncer]",
        *(f"{name} = {value}" for name, value in (usual | settings).items()),
    ]
    with TemporaryDirectory(prefix="croupier-pgbouncer-") as folder:
        Path(folder, "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        command = [pgbouncer, "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=folder, user=give_away(Path(folder))) as process:  # noqa: S603
            try:
                while not _is_listening(port):
                    assert process.poll() is None, "PgBouncer did not start"
                    time.sleep(0.01)
                yield f"postgresql://{target.username}@127.0.0.1:{port}{target.path}"
            finally:
                process.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
