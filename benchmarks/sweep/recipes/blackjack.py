"""Blackjack, at a table where every player has a hand."""

from benchmarks.sweep.recipe import Recipe, Situation
from benchmarks.sweep.recipes.tables import forms_of, odds_recipes, result_recipes, seat_recipes, with_felts
from benchmarks.sweep.steps.discord import Press, PressOnCard, Slash
from benchmarks.sweep.steps.people import Everyone, Perhaps, the_others
from benchmarks.sweep.steps.web import Felt

_BET, _TABLE = Slash("blackjack bet", amount="10"), Slash("blackjack table")
_DEAL, _DECLINE, _HIT, _STAND = (Slash(f"blackjack {verb}") for verb in ("deal", "decline", "hit", "stand"))
_DEALT = Everyone(_BET), Everyone(_DEAL)


def _watched(*steps: Everyone, lasts: float) -> Situation:
    return with_felts("blackjack", Situation(*steps, _TABLE, lasts=lasts, stacked=True))


# The deal comes by itself 20 s after the first bet, and a move is waited for 30 s.
_BETTING = _watched(Everyone(_BET), lasts=13)
_INSURING = _watched(*_DEALT, lasts=20)
_PLAYING = _watched(*_DEALT, Everyone(_DECLINE), lasts=20)
_SETTLED = _watched(*_DEALT, Everyone(_DECLINE), Everyone(_STAND), lasts=13)
# Its cards are fair, so that it can be verified. So there may be no insurance, and no move to make.
_PLAYED = Situation(*_DEALT, *(Perhaps(Everyone(move)) for move in (_DECLINE, _HIT, _HIT, _STAND)))

RECIPES = (
    *odds_recipes("blackjack"),
    *seat_recipes("blackjack", _BETTING, _BET, "blackjack"),
    *(Recipe(step, given=_BETTING) for step in forms_of("blackjack", "clear")),
    Recipe(PressOnCard("blackjack", "change", "stake", "25"), given=_BETTING),
    Recipe(Press("blackjack menu", pick="change:stake:25"), given=_BETTING),
    *(
        Recipe(Perhaps(the_others(_DEAL)), step, given=_BETTING, spoils=True, grows=True, lingers=True)
        for step in forms_of("blackjack", "deal")
    ),
    *(
        Recipe(step, given=_INSURING)
        for verb in ("insure", "decline")
        for step in forms_of("blackjack", verb)
    ),
    Recipe(
        Perhaps(the_others(_DECLINE)), _DECLINE, given=_INSURING, case="the last", spoils=True, grows=True
    ),
    Recipe(Slash("blackjack hint"), given=_PLAYING),
    Recipe(Press("blackjack page hint"), given=_PLAYING),
    Recipe(Felt("hint", "blackjack"), given=_PLAYING),
    *(
        Recipe(step, given=_PLAYING)
        for verb in ("hit", "stand", "double", "split")
        for step in forms_of("blackjack", verb)
    ),
    Recipe(
        Perhaps(the_others(_STAND)),
        _STAND,
        given=_PLAYING,
        case="the last",
        spoils=True,
        grows=True,
        lingers=True,
    ),
    *(Recipe(step, given=_SETTLED) for step in forms_of("blackjack", "rebet")),
    *result_recipes("blackjack", _PLAYED),
)
