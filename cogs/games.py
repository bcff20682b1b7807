"""The one list of the games that Croupier hosts."""

from typing import NamedTuple

from bot.text.craps.words import CrapsWords
from bot.text.roulette.words import RouletteWords
from bot.text.table.game_words import GameWords


class Registration(NamedTuple):
    words: GameWords
    """Its words and pictures. `words.game` is its rules."""
    cog: str
    """Where its commands are. By name, so that the shell and the workers need not load discord.py."""


GAMES = (
    Registration(RouletteWords(), "cogs.roulette:RouletteCog"),
    Registration(CrapsWords(), "cogs.craps:CrapsCog"),
)
