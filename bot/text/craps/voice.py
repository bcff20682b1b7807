"""The stickman's calls, and coaching for newcomers."""

from bot.core.table import Seat
from bot.games.craps.bets import Bet
from bot.games.craps.dice import Call
from bot.games.craps.table import Thrown
from bot.service.views import TableView


def headline(played: Thrown, view: TableView) -> str:
    throw = played.throw
    called = {Call.POINT_SET: f": the point is {played.point}", Call.NO_DECISION: ""}
    return f"🎲 {throw.first} + {throw.second} = {throw.total}{called.get(played.call, f': {played.call}')}"


def coach(view: TableView, seat: Seat[Bet]) -> str:
    return ""
