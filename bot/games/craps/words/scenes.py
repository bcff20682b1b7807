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
from bot.games.craps.words.calls import call_label
from bot.language import N_, _, pgettext
from bot.service.views import TableView
from bot.text.table.game_words import PendingPicture
from bot.text.table.pictures import Place, chips_in_words, chips_on, scene_in_words, scene_of

# These light up only if someone won there: several bets share each spot, or the throw moves chips onto it.
_LIT_ONLY_FOR_A_WINNER = (Kind.HOP, Kind.PUT, Kind.PUT_ODDS, Kind.COME_ODDS, Kind.DONT_COME_ODDS)


def table_picture(view: TableView) -> PendingPicture:
    table = view.table_as(CrapsTable)
    chips = chips_on(table, partial(_place_of, table.point))
    if table.point:
        layout = _("The craps layout, with the puck ON {point}.", point=table.point)
    else:
        layout = _("The craps layout, with the puck OFF.")
    alt = layout + " " + chips_in_words(chips, pgettext("bet is", "off"))
    draw = partial(craps_table, table.rules.name, table.point, chips)
    return PendingPicture("craps.png", draw, alt)


def result_picture(played: Thrown, view: TableView) -> PendingPicture:
    table = view.table_as(CrapsTable)
    rules, throw = table.rules, played.throw
    before = None if len(played.round) == 1 else played.point
    after = None if played.call.ends_round else played.point
    winners = [f"number {throw.total}"] * (throw.total in rules.points) + _winning_spots(
        played, before, rules
    )
    scene = scene_of(played, table, partial(_place_of, after), winners)
    if after:
        dice = N_("The dice show {first} and {second}, and the puck is ON {point}.")
    else:
        dice = N_("The dice show {first} and {second}, and the puck is OFF.")
    alt = _(dice, first=throw.first, second=throw.second, point=after)
    alt += " " + scene_in_words(scene, pgettext("bet is", "off"))
    draw = partial(craps_result, rules.name, (before, after), throw, _caption(played), scene)
    return PendingPicture("throw.gif", draw, alt)


def _caption(played: Thrown) -> str:
    total = played.throw.total
    if played.call is Call.POINT_SET:
        return _("{total} IS THE POINT", total=total)
    if played.call is Call.NO_DECISION:
        return _("{total} · POINT IS {point}", total=total, point=played.point)
    return f"{total} · {call_label(played.call).upper()}"


def _place_of(point: int | None, bet: Bet) -> Place:
    return spot_of(bet), KINDS[bet.kind].is_off(bet, point)


def _winning_spots(played: Thrown, point: int | None, rules: CrapsRules) -> list[str]:
    """List the spots on which a player won, and those on which any legal bet would have won."""
    model, spots = CrapsModel(rules), []
    for bet in every_bet(rules):
        lying = Bet(bet.kind, point) if bet.kind in LINE_BETS else model.enter(bet, point)
        outcome = lying and model.resolve(lying, point, played.throw)
        if isinstance(outcome, Decision) and outcome.net > 0 and bet.kind not in _LIT_ONLY_FOR_A_WINNER:
            spots.append(spot_of(bet))
    won = dict.fromkeys(bet.wager.bet for player in played.players for bet in player.bets if bet.net > 0)
    return [*spots, *map(spot_of, won)]
