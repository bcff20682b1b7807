"""Craps, at a table where every player has 40 bets."""

from benchmarks.sweep.recipe import Recipe, Situation
from benchmarks.sweep.recipes.tables import (
    forms_of,
    many_bets_recipes,
    odds_recipes,
    result_recipes,
    seat_recipes,
    with_felts,
)
from benchmarks.sweep.size import FIRST_PLAYER
from benchmarks.sweep.steps.discord import Complete, Press, PressOnCard, Slash
from benchmarks.sweep.steps.people import Everyone, by
from benchmarks.sweep.steps.web import Felt

_NUMBERS = (4, 5, 6, 8, 9, 10)
_SPOTS = (
    *(f"{kind} {number}" for kind in ("place", "buy", "lay") for number in _NUMBERS),
    *(f"hard {number}" for number in (4, 6, 8, 10)),
    *(f"hop {dice}" for dice in ("1-3", "1-4", "1-5", "1-6", "2-3", "2-4", "2-5", "2-6")),
    *("pass", "field", "big 6", "big 8", "any seven", "any craps", "aces", "ace deuce", "yo", "boxcars"),
)
_BETS = Everyone(Slash("craps bet", amount="60", on=", ".join(_SPOTS)))
_SHOOTER = FIRST_PLAYER
_SHOOTER_JOINS, _ROLL = by(_SHOOTER, Slash("craps join")), by(_SHOOTER, Slash("craps roll"))

_FULL = Situation(_SHOOTER_JOINS, _BETS, Slash("craps table"))
_POINT_ON = with_felts("craps", Situation(_SHOOTER_JOINS, _BETS, _ROLL, Slash("craps table"), stacked=True))
_PLAYED = Situation(_SHOOTER_JOINS, _BETS, _ROLL)
_OFF = Slash("craps working", on="place 6", state="off")
_COMMAND_ROLL, _PRESS_ROLL, _FELT_ROLL = forms_of("craps", "roll")

RECIPES = (
    *odds_recipes("craps", on="pass"),
    *seat_recipes("craps", _POINT_ON, Slash("craps bet", amount="60", on="place 6, hard 6, field"), "field"),
    *(Recipe(step, given=_POINT_ON) for verb in ("ready", "rebet") for step in forms_of("craps", verb)),
    *(Recipe(step, given=_POINT_ON) for verb in ("odds", "down") for step in forms_of("craps", verb)[1:]),
    Recipe(_OFF, PressOnCard("craps", "change", "on", "place 6"), given=_POINT_ON),
    *(
        Recipe(step, given=_POINT_ON)
        for step in (
            Slash("craps take-down", on="everything"),
            Slash("craps press", on="place 6"),
            _OFF,
            *(PressOnCard("craps", "change", verb, "place 6") for verb in ("press", "off", "down")),
            PressOnCard("craps", "change", "press-by", "6 place 6"),
            Felt("move", "craps", verb="press", bet="place 6"),
            Press("craps menu", pick="place 6"),
            Press("craps page numbers"),
            *(Complete(f"craps {command}", "on") for command in ("bet", "take-down", "press", "working")),
            *(Complete(f"craps {command}", "amount", on="place 6") for command in ("bet", "press")),
        )
    ),
    Recipe(_FELT_ROLL, given=_POINT_ON, by=_SHOOTER, spoils=True, grows=True, lingers=True),
    *(
        Recipe(step, given=_FULL, by=_SHOOTER, spoils=True, grows=True, lingers=True)
        for step in (_COMMAND_ROLL, _PRESS_ROLL)
    ),
    Recipe(Slash("craps pass-dice"), given=_FULL, by=_SHOOTER, spoils=True),
    *many_bets_recipes("craps", _POINT_ON, "pass"),
    *result_recipes("craps", _PLAYED),
)
