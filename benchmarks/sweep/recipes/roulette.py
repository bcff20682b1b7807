"""Roulette, at a table where every player has 40 bets."""

from benchmarks.sweep.recipe import Recipe, Situation
from benchmarks.sweep.recipes.tables import (
    forms_of,
    many_bets_recipes,
    odds_recipes,
    result_recipes,
    seat_recipes,
    with_felts,
)
from benchmarks.sweep.steps.discord import Complete, Press, Slash
from benchmarks.sweep.steps.people import Everyone, Perhaps, the_others

_SPOTS = ", ".join([*map(str, range(1, 37)), "red", "odd", "low", "dozen 1"])
BET_ON_ALL = Slash("roulette bet", amount="1", on=_SPOTS)
SPIN = Slash("roulette spin")

FULL = Situation(Everyone(BET_ON_ALL), Slash("roulette table"))
WATCHED = with_felts("roulette", FULL)
_PLAYED = Situation(Everyone(BET_ON_ALL), Everyone(SPIN))
_PLAYED_AND_WATCHED = with_felts("roulette", Situation(*_PLAYED.steps, Slash("roulette table")))
_, _PRESS_SPIN, _FELT_SPIN = forms_of("roulette", "spin")

RECIPES = (
    *odds_recipes("roulette", on="red"),
    *seat_recipes("roulette", WATCHED, BET_ON_ALL, "red"),
    *(Recipe(step, given=WATCHED) for verb in ("double", "clear") for step in forms_of("roulette", verb)),
    Recipe(Slash("bet", what="5 on red and 5 on 17"), given=WATCHED),
    Recipe(Press("roulette menu", pick="dozen 1"), given=WATCHED),
    Recipe(Press("roulette page", label="13–24"), given=WATCHED),
    Recipe(Complete("roulette bet", "on"), given=WATCHED),
    Recipe(Complete("roulette bet", "amount", on="red"), given=WATCHED),
    Recipe(Perhaps(Slash("roulette bet", amount="5", on="splt 17-20")), Press("try-at"), given=WATCHED),
    Recipe(Perhaps(the_others(SPIN)), _FELT_SPIN, given=WATCHED, spoils=True, grows=True, lingers=True),
    *(
        Recipe(the_others(SPIN), step, given=FULL, spoils=True, grows=True, lingers=True)
        for step in (SPIN, _PRESS_SPIN)
    ),
    *(Recipe(step, given=_PLAYED_AND_WATCHED) for step in forms_of("roulette", "rebet")),
    *many_bets_recipes("roulette", WATCHED, "red"),
    *result_recipes("roulette", _PLAYED),
)
