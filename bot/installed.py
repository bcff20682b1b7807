"""The one list of the games that Croupier hosts."""

from typing import NamedTuple

from bot.games.blackjack.felt import BlackjackFelt
from bot.games.blackjack.words import BlackjackWords
from bot.games.craps.felt import CrapsFelt
from bot.games.craps.words import CrapsWords
from bot.games.roulette.felt import RouletteFelt
from bot.games.roulette.words import RouletteWords
from bot.games.slots.words import SlotsWords
from bot.text.table.game_words import GameWords
from bot.web.felt.game import GameFelt


class Registration(NamedTuple):
    words: GameWords
    """Its words and pictures. `words.game` is its rules."""
    cog: str
    """Where its commands are. By name, so that the shell and the workers need not load discord.py."""
    felt: GameFelt | None = None
    """How it is played on the web, if it can be."""


GAMES = (
    Registration(RouletteWords(), "cogs.roulette:RouletteCog", RouletteFelt()),
    Registration(CrapsWords(), "cogs.craps:CrapsCog", CrapsFelt()),
    Registration(BlackjackWords(), "cogs.blackjack:BlackjackCog", BlackjackFelt()),
    Registration(SlotsWords(), "cogs.slots:SlotsCog"),
)
