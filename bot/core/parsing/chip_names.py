"""A server's own name for its chips, as players type it beside an amount."""

import re
from functools import lru_cache

from bot.core.parsing.names import fold
from bot.core.parsing.numbers import in_digits
from bot.core.settings import GuildSettings

_EMOJI = re.compile(r"<a?(:\w+:)[0-9]+>")
# Every amount can be written with these already, and they must keep their meaning.
_TAKEN = {"", "$", "%", "k", "m", "b", "t", "chip", "chips"}


def chip_names(settings: GuildSettings) -> frozenset[str]:
    """Return the ways to type a server's name for its chips, folded. The usual name gives none."""
    return _spellings(settings.chip_name, settings.chip_singular)


def in_chips(typed: str, names: frozenset[str]) -> str:
    """Put "chips" for the server's own name for them: "50 V-Bucks on red" becomes "50 chips on red"."""
    if not names:
        return typed
    before, after = _patterns(names)
    folded = "\n".join(map(fold, typed.splitlines()))
    plain = after.sub(" chips", before.sub(r"\1 chips", folded))
    return typed if plain == folded else plain


@lru_cache(maxsize=256)
def _spellings(plural: str, singular: str) -> frozenset[str]:
    names = {fold(plural), fold(singular)}
    if not singular:
        names |= {fold(plural).removesuffix(ending) for ending in ("s", "es")}
    names |= {name.replace("-", gap) for name in names for gap in ("", " ")}
    # Discord sends a server's emoji by its bare name when it was not picked from the menu.
    names |= {emoji[1] for name in names if (emoji := _EMOJI.fullmatch(name))}
    return frozenset(name for name in names - _TAKEN if not in_digits(name).isdigit())


@lru_cache(maxsize=256)
def _patterns(names: frozenset[str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return two patterns: for a sign before its number, as in "€5", and for any name after a number."""
    spellings = [re.escape(name) for name in sorted(names, key=len, reverse=True)]
    signs = "|".join(name for name in spellings if not name[0].isalnum()) or "(?!)"
    return (
        re.compile(rf"(?:^(?:{signs}) |(?<![\w<])(?:{signs}))([0-9](?:[0-9.,]*[0-9])?[kmbt]?)\b"),
        re.compile(rf"(?:(?<=\S) |(?<=[0-9]))(?:{'|'.join(spellings)})(?!\w)"),
    )
