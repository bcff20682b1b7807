"""Naming the game that a line of table talk is for."""

import re
from collections.abc import Mapping
from typing import TypeVar

V = TypeVar("V")


def addressed(text: str, games: Mapping[str, V]) -> list[tuple[list[V], str]]:
    """Return the games that a line may be for, each with its words: "craps: 12 on 6" is for
    one.
    """
    names = "|".join(map(re.escape, games))
    if named := re.fullmatch(rf"(?is)\s*(?:(?:at|in) )?({names})(\s*:|,?\s)(.*)", text):
        own = [([games[named[1].lower()]], named[3])] if named[1].lower() in games else []
        return own if ":" in named[2] and own else [*own, (list(games.values()), text)]
    if (named := re.fullmatch(rf"(?is)(.*) (?:at|in) ({names})\s*", text)) and named[2].lower() in games:
        return [([games[named[2].lower()]], named[1])]
    return [(list(games.values()), text)]
