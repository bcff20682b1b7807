"""What a game panel uses: start.py and requirements.txt."""

import re
import tomllib
from importlib.metadata import version

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.cli import commands
from loopback.rest import TOKEN
from loopback.server import loopback_discord, until
from tests.support.shell import ROOT, launch


async def test_the_start_file_runs_the_bot(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    async with loopback_discord(tmp_path) as server:
        channel = server.add_channel()
        bot = await launch(server, str(ROOT / "start.py"))
        await until(server.gateway.identified.qsize)
        assert await server.ask(1, channel, "daily")
        assert await bot.stop() == 0


def test_the_requirements_are_the_locked_ones():
    """If this fails, run the command at the top of requirements.txt."""
    pinned = set(re.findall(r"(?m)^(\S+)==(\S+)", (ROOT / "requirements.txt").read_text()))
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert pinned <= {(package["name"], package["version"]) for package in locked}
    assert {canonicalize_name(Requirement(line).name) for line in needed} <= {name for name, _ in pinned}


def test_the_version_is_known_where_the_package_is_not_installed(monkeypatch):
    monkeypatch.setattr(commands, "version", lambda _: version("not-installed"))
    assert commands._version() == version("croupier")


async def test_the_start_file_names_a_library_that_is_missing(tmp_path):
    (tmp_path / "aiosqlite.py").write_text("import not_installed")
    async with loopback_discord(tmp_path) as server:
        bot = await launch(server, str(ROOT / "start.py"))
        assert await bot.ended() == 1
    assert "pip install -r requirements.txt" in bot.log
