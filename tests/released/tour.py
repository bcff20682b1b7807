"""Playing inputs/casino.txt, and collecting the controls that the bot shows on the way."""

import re
from pathlib import Path

INPUTS = Path(__file__).parent / "inputs"


def steps():
    lines = (INPUTS / "casino.txt").read_text(encoding="utf-8").splitlines()
    return [line.format(inputs=INPUTS) for line in lines if line and not line.startswith("#")]


def seconds_taken():
    return sum(int(step.removeprefix("wait ")) for step in steps() if step.startswith("wait "))


async def take_tour(world):
    """Returns the buttons and menus. Of those whose IDs differ only in numbers, it keeps the last shown."""
    seen, controls = set(), {}
    for step in steps():
        name, mentions, text = step.partition(": @Croupier ")
        await (world.mention(name, text) if mentions else world.play(step))
        for component, private in world.components():
            custom_id = component["custom_id"]
            if custom_id not in seen and not component.get("disabled"):
                seen.add(custom_id)
                shape = re.sub(r"\d+", "0", custom_id)
                controls[shape] = {"private": private, "component": _trimmed(component)}
    return [controls[shape] for shape in sorted(controls)]


def _trimmed(component):
    kept = {key: component[key] for key in ("type", "custom_id", "label", "style") if key in component}
    if "options" in component:
        kept["options"] = [{"label": o["label"], "value": o["value"]} for o in component["options"]]
    return kept
