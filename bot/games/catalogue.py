"""Every game that Croupier hosts."""

from bot.games.craps.game import CRAPS
from bot.games.roulette.game import ROULETTE

GAMES = {game.name: game for game in (ROULETTE, CRAPS)}
