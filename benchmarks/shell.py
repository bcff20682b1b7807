"""The shell's commands from cold, against a Python that only imports discord.py."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.figures import Figure, medians, ratio
from bot.core.game import GameWithOdds
from bot.installed import game_rules

_HELP = ("--help", "odds --help", "import --help")
_COSTLY_ODDS = (
    "odds craps fire --rules crapless",
    "odds craps all tall small",
    "odds blackjack --house-rule dealer_hits_soft_17=on --pays blackjack=6:5",
)


def measure() -> Iterator[Figure]:
    games = [game for game in game_rules() if isinstance(game, GameWithOdds)]
    odds = [*(f"odds {game.name} --rules {name}" for game in games for name in game.rule_sets), *_COSTLY_ODDS]
    found = medians(lambda: _run([*_HELP, *odds]))
    baseline = found["baseline"]
    for commands, more, target in ((_HELP, 0, "1x or less"), (odds, 1, "at most 1 s more")):
        slowest = max(commands, key=found.__getitem__)
        yield Figure(
            f"`croupier {slowest}`, the slowest of {len(commands)}, against importing discord.py",
            ratio(found[slowest], baseline, "s", 2),
            target,
            found[slowest] <= baseline + more,
        )


async def _run(commands: list[str]) -> dict[str, float]:
    found = {command: await _seconds("-m", "bot", *command.split()) for command in commands}
    return found | {"baseline": await _seconds("-c", "import discord")}


async def _seconds(*arguments: str) -> float:
    started = time.perf_counter()
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=subprocess.DEVNULL)
    assert await process.wait() == 0, arguments
    return time.perf_counter() - started
