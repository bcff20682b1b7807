"""Time zones, by their IANA names. The names come from tzdata, so that every host knows the same ones."""

from functools import cache
from importlib.resources import files

from bot.core.parsing.names import fold
from bot.core.refusal import Refusal


def read_zone(typed: str) -> str:
    """Read a zone's name in any case, or just its city if no other zone has that."""
    wanted, zones = _plain(typed), _zones()
    if wanted in zones:
        return zones[wanted]
    in_city = [name for plain, name in zones.items() if plain.endswith(f"/{wanted}")]
    # An offset is no city, and IANA's Etc/GMT+2 is two hours behind UTC, not ahead.
    if len(in_city) != 1 or any(map(str.isdigit, wanted)):
        raise Refusal("not_a_zone", typed=typed)
    return in_city[0]


def zones_like(typed: str) -> list[str]:
    """Return the zones whose names hold this text. Those in which a word starts with it come first."""
    wanted = _plain(typed)
    found = [(plain, name) for plain, name in _zones().items() if wanted in plain and "etc/gmt" not in plain]
    return [name for _, name in sorted(found, key=lambda zone: f"/{wanted}" not in f"/{zone[0]}")]


def _plain(name: str) -> str:
    return fold(name.replace("_", " "))


@cache
def _zones() -> dict[str, str]:
    return {_plain(name): name for name in sorted(files("tzdata").joinpath("zones").read_text().split())}
