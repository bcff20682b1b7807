"""What goes into the pictures of a craps table."""

from functools import partial

from bot.core.bets import Decision
from bot.games.craps.pictures import craps_result, craps_table
from bot.games.craps.pictures.felt import spot_of
from bot.games.craps.rules.bets import LINE_BETS, Bet, Kind
from bot.games.craps.rules.dice import Call
from bot.games.craps.rules.kinds import KINDS, every_bet
from bot.games.craps.rules.model import CrapsModel
from bot.games.craps.rules.rule_sets import CrapsRules
from bot.games.craps.rules.table import CrapsTable, Thrown
from bot.service.views import TableView
from bot.text.table.game_words import PendingPicture
from bot.text.table.pictures import Place, chips_in_words, chips_on, scene_in_words, scene_of

# Several bets share these spots, or chips arrive on them by the same throw.
_LIT_ONLY_FOR_A_WINNER = (Kind.HOP, Kind.PUT, Kind.PUT_ODDS, Kind.COME_ODDS, Kind.DONT_COME_ODDS)


def table_picture(view: TableView) -> PendingPicture:
    table = view.table
    assert isinstance(table, CrapsTable)
    chips = chips_on(table, partial(_place_of, table.point))
    alt = f"The craps layout, with the puck {_puck(table.point)}. {chips_in_words(chips, 'off')}"
    return PendingPicture("craps.png", partial(craps_table, table.rules.name, table.point, chips), alt)


def result_picture(played: Thrown, view: TableView) -> PendingPicture:
    table = view.table
    assert isinstance(table, CrapsTable)
    rules, throw = table.rules, played.throw
    before = None if len(played.round) == 1 else played.point
    after = None if played.call.ends_round else played.point
    called = {Call.POINT_SET: " IS THE POINT", Call.NO_DECISION: f" · POINT IS {played.point}"}.get(
        played.call, f" · {played.call.upper()}"
    )
    winners = [f"number {throw.total}"] * (throw.total in rules.points) + _winning_spots(
        played, before, rules
    )
    scene = scene_of(played, table, partial(_place_of, after), winners)
    alt = (
        f"The dice show {throw.first} and {throw.second}, and the puck is {_puck(after)}. "
        f"{scene_in_words(scene, 'off')}"
    )
    draw = partial(craps_result, rules.name, (before, after), throw, f"{throw.total}{called}", scene)
    return PendingPicture("throw.gif", draw, alt)


def _puck(point: int | None) -> str:
    return f"ON {point}" if point else "OFF"


def _place_of(point: int | None, bet: Bet) -> Place:
    return spot_of(bet), KINDS[bet.kind].is_off(bet, point)


def _winning_spots(played: Thrown, point: int | None, rules: CrapsRules) -> list[str]:
    """Those on which a player won, and those on which a bet that could have been there would have."""
    model, spots = CrapsModel(rules), []
    for bet in every_bet(rules):
        lying = Bet(bet.kind, point) if bet.kind in LINE_BETS else model.enter(bet, point)
        outcome = lying and model.resolve(lying, point, played.throw)
        if isinstance(outcome, Decision) and outcome.net > 0 and bet.kind not in _LIT_ONLY_FOR_A_WINNER:
            spots.append(spot_of(bet))
    won = dict.fromkeys(bet.wager.bet for player in played.players for bet in player.bets if bet.net > 0)
    return [*spots, *map(spot_of, won)]
