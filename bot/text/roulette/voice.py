"""The croupier's calls, and coaching for newcomers."""

from bot.core.table import Seat
from bot.games.roulette.bets import Bet
from bot.games.roulette.table import Spun
from bot.games.roulette.wheel import colour
from bot.service.views import TableView

MARKS = {"red": "🔴", "black": "⚫", "green": "🟢"}


def headline(played: Spun, view: TableView) -> str:
    return f"{MARKS[colour(played.pocket)]} {played.label} {colour(played.pocket)}"


def coach(view: TableView, seat: Seat[Bet]) -> str:
    return ""
