"""A recipe for every action. `inventory` finds any action that has none."""

from benchmarks.sweep.recipes import admin, blackjack, craps, players, roulette, shell, tournaments, web
from benchmarks.sweep.steps.discord import Slash
from benchmarks.sweep.steps.people import Perhaps

RECIPES = (
    *admin.FIRST,
    *players.RECIPES,
    *roulette.RECIPES,
    *craps.RECIPES,
    *blackjack.RECIPES,
    *web.RECIPES,
    *admin.RECIPES,
    # For a while after a tournament, its entrants' bets are refused until they join a table.
    *tournaments.RECIPES,
    *shell.RECIPES,
    *players.LAST,
)
WARM_UP = (
    Slash("roulette simulate", on="17", rounds="1k"),
    Slash("roulette odds", on="17"),
    Slash("slots spin", amount="1"),
    Slash("roulette bet", amount="1", on="red"),
    Slash("roulette spin"),
)
CLEAR_CHANNEL = (Perhaps(Slash("tournament cancel")), Perhaps(Slash("casino close")))
