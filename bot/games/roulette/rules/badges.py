"""How roulette's badges are earned."""

from bot.core.badges import Feat, ahead_with, winning
from bot.games.roulette.rules.bets import Kind
from bot.games.roulette.rules.wheel import DOUBLE_ZERO

SWEEP = 4

BADGES: dict[str, Feat] = {
    "roulette.straight_up": winning(lambda bet: bet.kind is Kind.STRAIGHT),
    "roulette.zero": winning(lambda bet: set(bet.pockets) <= {0, DOUBLE_ZERO}),
    "roulette.sweep": ahead_with(lambda bets: len(bets) >= SWEEP and all(bet.net > 0 for bet in bets)),
}
