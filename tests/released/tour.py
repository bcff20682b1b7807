"""Playing inputs/casino.txt, which fills the database that a release is recorded with."""

from pathlib import Path

INPUTS = Path(__file__).parent / "inputs"


def steps():
    lines = (INPUTS / "casino.txt").read_text(encoding="utf-8").splitlines()
    return [line.format(inputs=INPUTS) for line in lines if line and not line.startswith("#")]


def seconds_taken():
    return sum(int(step.removeprefix("wait ")) for step in steps() if step.startswith("wait "))


async def take_tour(world):
    for step in steps():
        name, mentions, text = step.partition(": @Croupier ")
        await (world.mention(name, text) if mentions else world.play(step))
