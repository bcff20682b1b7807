"""What goes into the pictures of a roulette table."""

from functools import partial

from bot.games.roulette.pictures import roulette_result, roulette_table
from bot.games.roulette.pictures.felt import roulette_felt, spot_of
from bot.games.roulette.rules.bets import Bet
from bot.games.roulette.rules.table import RouletteTable, Spun
from bot.games.roulette.rules.wheel import colour
from bot.language import _, bet_label, pgettext
from bot.service.views import TableView
from bot.text.table.game_words import PendingPicture
from bot.text.table.pictures import Place, chips_in_words, chips_on, scene_in_words, scene_of


def table_picture(view: TableView) -> PendingPicture:
    name, chips = view.table.rules.name, chips_on(view.table, _place_of)
    alt = _("The {rule_set} roulette layout.", rule_set=pgettext("rules", name))
    alt += " " + chips_in_words(chips, pgettext("bet is", "in prison"))
    return PendingPicture("roulette.png", partial(roulette_table, name, chips), alt)


def result_picture(played: Spun, view: TableView) -> PendingPicture:
    rules = view.table_as(RouletteTable).rules
    areas = roulette_felt(rules.name).areas
    lit = [bet.name for bet in rules.rule_set.bets if played.pocket in bet.pockets and bet.name in areas]
    scene = scene_of(played, view.table, _place_of, [f"straight {played.label}", *lit])
    alt = _(
        "The ball lands on {number}, {colour}.", number=played.label, colour=bet_label(colour(played.pocket))
    )
    alt += " " + scene_in_words(scene, pgettext("bet is", "in prison"))
    draw = partial(roulette_result, rules.name, played.pocket, scene)
    return PendingPicture("spin.gif", draw, alt)


def _place_of(bet: Bet) -> Place:
    return spot_of(bet), bet.in_prison
