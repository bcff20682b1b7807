"""A roulette tournament of one round, which every player enters."""

from benchmarks.sweep.recipe import Recipe, Situation
from benchmarks.sweep.recipes.roulette import BET_ON_ALL, SPIN
from benchmarks.sweep.size import ADMIN
from benchmarks.sweep.steps.discord import Press, PressRoute, Slash
from benchmarks.sweep.steps.people import Everyone, the_others

_CREATE = Slash("tournament create", game="roulette", rounds="1", entry="10", prize="1000")
_SERIES = Slash("tournament create", game="roulette", rounds="1", starts_at="friday 20:00", repeat="weekly")
_JOIN, _LEAVE, _START, _CANCEL = (
    Slash(f"tournament {verb}") for verb in ("join", "leave", "start", "cancel")
)

_ENTERED = Situation(_CREATE, Everyone(_JOIN))
_RUNNING = Situation(*_ENTERED.steps, _START, Everyone(BET_ON_ALL))

RECIPES = (
    Recipe(_CREATE, by=ADMIN, spoils=True),
    Recipe(_SERIES, by=ADMIN, case="a series", spoils=True),
    Recipe(_SERIES, _CANCEL, by=ADMIN, case="a series", spoils=True),
    Recipe(_LEAVE, _JOIN, given=_ENTERED),
    Recipe(_LEAVE, Press("tournament join"), given=_ENTERED),
    Recipe(_LEAVE, given=_ENTERED),
    Recipe(Press("tournament leave"), given=_ENTERED),
    Recipe(_START, given=_ENTERED, by=ADMIN, spoils=True, grows=True, lingers=True),
    Recipe(BET_ON_ALL, given=_RUNNING, case="in a tournament"),
    Recipe(Slash("tournament standings"), given=_RUNNING, grows=True),
    Recipe(Press("tournament standings"), given=_RUNNING, grows=True),
    Recipe(
        the_others(SPIN),
        SPIN,
        given=_RUNNING,
        case="ends a tournament",
        spoils=True,
        grows=True,
        lingers=True,
    ),
    Recipe(_CANCEL, given=_RUNNING, by=ADMIN, spoils=True, grows=True, lingers=True),
    Recipe(Slash("tournament winners")),
    Recipe(PressRoute("tournament:winners:0")),
)
