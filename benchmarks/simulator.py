"""The simulator's speed against crapssim's, and its memory against its own on a shorter run."""

import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory

import crapssim
from crapssim.strategy.single_bet import BetPassLine

from benchmarks.figures import Figure, median_rate
from bot.core.settings import GuildSettings
from bot.games.craps.rules.game import CRAPS
from bot.odds.simulator import simulate

_PEAK_OF = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure() -> Iterator[Figure]:
    model = CRAPS.model(GuildSettings())
    ours = median_rate(lambda: simulate(model, model.parse("pass"), 10_000_000).throws)
    theirs = median_rate(_crapssim_throws)
    speed = f"{ours / theirs:,.0f}x crapssim ({ours:,.0f} against {theirs:,.0f} throws a second)"
    yield Figure("Pass line simulated", speed, "500x or more", ours >= 500 * theirs)

    short, long = (peak_megabytes("simulate", "craps", "pass", "--rounds", n) for n in ("10m", "100m"))
    memory = f"{long / short:.2f}x that at 10 million ({long:.0f} against {short:.0f} MB)"
    yield Figure(
        "Peak memory at 100 million rounds", memory, "the same, under 300 MB", long < min(300, short * 1.05)
    )


def _crapssim_throws() -> int:
    table = crapssim.Table(seed=1)
    table.add_player(10**9, BetPassLine(5))
    table.run(max_rolls=50_000, verbose=False)
    return table.dice.n_rolls


def peak_megabytes(*arguments: str) -> float:
    """Return the peak memory of a whole shell command, chart included."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "bot", *arguments]
        command += ["--plot", f"{folder}/chart.png"]
        # A child's peak starts at its parent's size, so a small process is put between.
        printed = subprocess.check_output([sys.executable, "-c", _PEAK_OF, *command])  # noqa: S603
    return int(printed) / (2**20 if sys.platform == "darwin" else 2**10)
