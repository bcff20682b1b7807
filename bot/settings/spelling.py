"""Telling a misspelt setting from another program's variable."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.settings.model import FIELDS

_MOST_SLIPS = 2
"""A slip is a letter added, dropped, changed or swapped. With three, CROUPIER_HEALTH_URL would be ours."""
_GUESSES = {
    "CROUPIER_DB": "CROUPIER_DATABASE",
    "CROUPIER_DISCORD_TOKEN": "DISCORD_TOKEN",
    "DISCORD_BOT_TOKEN": "DISCORD_TOKEN",
} | {
    f"CROUPIER_{word}_{kind}": "CROUPIER_DATABASE"
    for word in ("DB", "DATABASE")
    for kind in ("URL", "PATH", "FILE")
}
UNPREFIXED = {"DATABASE": "CROUPIER_DATABASE", "TOKEN": "DISCORD_TOKEN", "BOT_TOKEN": "DISCORD_TOKEN"}
"""Any program might use these, so they count only in `.env`, and only if the setting is not given."""


def setting_meant_by(name: str) -> str | None:
    """The setting that an unknown name, in capitals, is close to."""
    if name in FIELDS:
        return None
    nearest = process.extractOne(name, list(FIELDS), scorer=OSA.distance, score_cutoff=_MOST_SLIPS)
    return nearest[0] if nearest else _GUESSES.get(name)
