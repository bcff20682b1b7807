"""What a player does away from the tables: wallets, privacy, slots and the shop."""

from benchmarks.sweep.recipe import Recipe
from benchmarks.sweep.recipes.tables import odds_recipes
from benchmarks.sweep.recipes.values import a_player, the_role
from benchmarks.sweep.size import ADMIN, NEWCOMER, VETERAN
from benchmarks.sweep.steps.discord import Complete, HideOffice, NewRole, Press, PressRoute, Slash
from benchmarks.sweep.steps.people import Perhaps, by

_SPIN, _SHOP = Slash("slots spin", amount="5"), Slash("shop list")
_ADD = Slash("shop add", role=the_role, price="10", days="7")
_ON_SALE = HideOffice(hidden=False), NewRole(), by(ADMIN, _ADD)
_PICK = Press("shop pick", pick=lambda stage: stage.role.id)

RECIPES = (
    Recipe(Slash("help")),
    Recipe(Slash("balance"), by=VETERAN),
    Recipe(Slash("daily"), by=NEWCOMER),
    Recipe(PressRoute("daily"), by=NEWCOMER),
    Recipe(Slash("give", player=a_player, amount="5"), by=VETERAN),
    Recipe(Slash("stats"), by=VETERAN),
    Recipe(Slash("history"), by=VETERAN),
    Recipe(Slash("history"), Press("history"), by=VETERAN),
    Recipe(Slash("leaderboard")),
    Recipe(Slash("leaderboard"), Press("leaders")),
    Recipe(Slash("leaderboard"), Press("post-leaders")),
    Recipe(Slash("privacy"), by=VETERAN),
    Recipe(Slash("privacy"), Press("privacy export"), by=VETERAN, grows=True),
    Recipe(Slash("exclude", duration="1d")),
    Recipe(Slash("exclude", duration="1d"), Press("privacy exclude"), by=NEWCOMER),
    Recipe(Perhaps(Slash("roulette odds", on="splt 17-20")), Press("try")),
    *odds_recipes("slots"),
    Recipe(Slash("slots rules")),
    Recipe(Slash("slots machine")),
    Recipe(_SPIN),
    Recipe(Complete("slots spin", "amount")),
    Recipe(Slash("help"), Press("slots open")),
    Recipe(_SPIN, Press("slots pull")),
    Recipe(_SPIN, Press("slots verify")),
    Recipe(HideOffice(hidden=False), NewRole(), _ADD, by=ADMIN),
    *(
        Recipe(HideOffice(hidden=True), NewRole(), Perhaps(_ADD), Press(f"shop {choice}"), by=ADMIN)
        for choice in ("fresh", "confirm")
    ),
    Recipe(*_ON_SALE, Slash("shop remove", role=the_role), by=ADMIN),
    Recipe(*_ON_SALE, _SHOP),
    Recipe(*_ON_SALE, Slash("shop buy", role=the_role)),
    Recipe(*_ON_SALE, _SHOP, _PICK),
    Recipe(*_ON_SALE, _SHOP, _PICK, Press("shop list")),
    Recipe(*_ON_SALE, _SHOP, _PICK, Press("shop buy")),
)
LAST = (Recipe(Slash("privacy"), Press("privacy erase"), by=VETERAN, grows=True, tries=1),)
"""Erasing the veteran takes the long ledger from the recipes that need it."""
