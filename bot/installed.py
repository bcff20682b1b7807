"""The one list of Croupier's games, and the one list of its features."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.features.admin.feature import Admin
from bot.features.api.feature import Api
from bot.features.economy.feature import Economy
from bot.features.imports.feature import Imports
from bot.features.privacy.feature import Privacy
from bot.features.shop.feature import Shop
from bot.features.tournaments.feature import Tournaments
from bot.games.blackjack.felt import BlackjackFelt
from bot.games.blackjack.words import BlackjackWords
from bot.games.craps.felt import CrapsFelt
from bot.games.craps.words import CrapsWords
from bot.games.roulette.felt import RouletteFelt
from bot.games.roulette.words import RouletteWords
from bot.games.slots.words import SlotsWords
from bot.service.feature import Feature
from bot.text.refusals import Phrasebook
from bot.text.table.game_words import GameWords
from bot.web.felt.game import GameFelt


class InstalledGame(NamedTuple):
    words: GameWords
    """The game's words and pictures. `words.game` is its rules."""
    cog: str
    """Where the game's commands are. It is a name, so that the shell need not load discord.py."""
    felt: GameFelt | None = None
    """How the game is played on the web, if it can be."""


class InstalledFeature(NamedTuple):
    feature: type[Feature]
    cog: str | None = None
    """Where the feature's commands are, unless they are all part of /casino."""
    routes: str | None = None
    """Where the feature's `FeatureRoutes` are, if it answers on the web port."""


GAMES = (
    InstalledGame(RouletteWords(), "cogs.roulette:RouletteCog", RouletteFelt()),
    InstalledGame(CrapsWords(), "cogs.craps:CrapsCog", CrapsFelt()),
    InstalledGame(BlackjackWords(), "cogs.blackjack:BlackjackCog", BlackjackFelt()),
    InstalledGame(SlotsWords(), "cogs.slots:SlotsCog"),
)


# A feature may use those that come before it.
FEATURES = (
    InstalledFeature(Admin, "cogs.admin:AdminCog"),
    InstalledFeature(Economy, "cogs.economy:EconomyCog"),
    InstalledFeature(Imports),
    InstalledFeature(Api, routes="bot.features.api.http.server:ApiRoutes"),
    InstalledFeature(Privacy, "cogs.privacy:PrivacyCog"),
    InstalledFeature(Tournaments, "cogs.tournaments:TournamentCog"),
    InstalledFeature(Shop, "cogs.shop:ShopCog"),
)

RULES = [game.words.game for game in GAMES]
FEATURE_MAKERS: list[Callable[..., Feature]] = [installed.feature for installed in FEATURES]
"""The features as a casino with no Discord has them."""
POTS = [sql for installed in FEATURES for sql in installed.feature.pots]


def phrasebook(games: Iterable[InstalledGame] = GAMES) -> Phrasebook:
    features = (installed.feature.sentences for installed in FEATURES)
    return Phrasebook([*features, *(game.words.sentences for game in games)])
