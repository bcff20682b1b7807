"""The one list of the games that Croupier hosts."""

from typing import NamedTuple

from bot.text.blackjack.words import BlackjackWords
from bot.text.craps.words import CrapsWords
from bot.text.roulette.words import RouletteWords
from bot.text.slots.words import SlotsWords
from bot.text.table.game_words import GameWords
from bot.web.blackjack.felt import BlackjackFelt
from bot.web.craps.felt import CrapsFelt
from bot.web.felt.game import GameFelt
from bot.web.roulette.felt import RouletteFelt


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
