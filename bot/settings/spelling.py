"""Telling a misspelt setting from another program's variable."""

from collections.abc import Container, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.settings.errors import SetupError
from bot.settings.model import NAMES

_MOST_SLIPS = 2
"""A slip is a letter added, dropped, changed or swapped. With three, CROUPIER_HEALTH_URL would be ours."""
_GUESSES = {
    "CROUPIER_CLIENT_SECRET": "DISCORD_CLIENT_SECRET",
    "CROUPIER_TOKEN": "DISCORD_TOKEN",
    "CROUPIER_DB": "CROUPIER_DATABASE",
    "CROUPIER_DISCORD_TOKEN": "DISCORD_TOKEN",
    "DISCORD_BOT_TOKEN": "DISCORD_TOKEN",
} | {
    f"CROUPIER_{word}_{kind}": "CROUPIER_DATABASE"
    for word in ("DB", "DATABASE")
    for kind in ("URL", "PATH", "FILE")
}
_UNPREFIXED = {"DATABASE": "CROUPIER_DATABASE", "TOKEN": "DISCORD_TOKEN", "BOT_TOKEN": "DISCORD_TOKEN"}
"""Any program might use these, so they count only in `.env`, and only if the setting is not given."""


def check_spelling(places: Mapping[str, str], in_file: Container[str]) -> None:
    """Raise SetupError for a name that is close to a setting's. `places` says where each name was given."""
    for name, place in places.items():
        nearest = process.extractOne(name, NAMES, scorer=OSA.distance, score_cutoff=_MOST_SLIPS)
        meant = nearest[0] if nearest else _GUESSES.get(name)
        if name in in_file and name in _UNPREFIXED and _UNPREFIXED[name] not in places:
            meant = _UNPREFIXED[name]
        # Beside a real token, DISCORD_TOKEN_2 is another bot's.
        if meant and meant != name and not (meant == "DISCORD_TOKEN" and meant in places):
            raise SetupError(
                f"{name} in {place} is not a setting. Did you mean {meant}? Rename it, or remove it."
            )
