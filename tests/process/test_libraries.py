"""Large libraries stay out of the processes that have no use for them."""

import re
import subprocess
import sys
from collections import Counter

import pytest

from loopback.rest import TOKEN
from loopback.server import loopback_discord, until
from tests.support.shell import launch

RARELY_NEEDED = ("numpy", "matplotlib", "python_calamine", "chardet")
FOR_THE_BOT = ("discord", "aiohttp", "pydantic", "aiosqlite", "rapidfuzz")

CROUPIER_SCRIPT = """
from bot.cli import main

if __name__ == "__main__":
    main()
"""
"""As an installer writes it. A worker process imports this again."""


def imports_in(log):
    """Count how many processes imported each module, from what PYTHONPROFILEIMPORTTIME prints."""
    return Counter(re.findall(r"(?m)^import time:.*\| +(\S+)$", log))


async def test_the_bot_and_its_picture_workers_load_only_what_they_use(tmp_path):
    (tmp_path / "croupier.py").write_text(CROUPIER_SCRIPT)
    async with loopback_discord(tmp_path) as discord:
        channels = {game: discord.add_channel() for game in ("roulette", "craps", "blackjack", "slots")}
        bot = await launch(discord, "croupier.py", "run", DISCORD_TOKEN=TOKEN, PYTHONPROFILEIMPORTTIME="1")
        await until(discord.gateway.identified.qsize)
        await discord.ask(1, channels["roulette"], "roulette bet", amount="5", on="red")
        await discord.ask(1, channels["craps"], "craps bet", amount="5", on="pass")
        await discord.ask(1, channels["blackjack"], "blackjack bet", amount="5")
        await discord.ask(1, channels["slots"], "slots spin", amount="5")
        await until(lambda: len({channel for _, channel in discord.rest.pictures}) == len(channels))
    loaded = imports_in(bot.log)
    assert loaded["PIL"] > 1
    assert [name for name in RARELY_NEEDED if loaded[name]] == []
    assert [name for name in FOR_THE_BOT if loaded[name] > 1] == []


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("--help", (*FOR_THE_BOT, "PIL", "bot.core", "bot.games")),
        ("odds --help", (*FOR_THE_BOT, "PIL", "bot.core", "bot.games")),
        ("odds slots", ("discord", "bot.features", "bot.games.craps")),
        ("export --guild 1", ("discord", "PIL", "bot.games")),
    ],
)
def test_a_shell_command_loads_only_what_it_uses(tmp_path, command, unused):
    arguments = [sys.executable, "-X", "importtime", "-m", "bot", *command.split()]
    loaded = imports_in(
        subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=False).stderr
    )
    assert loaded["click"]
    assert [module for module in loaded if module.startswith((*RARELY_NEEDED, *unused))] == []
