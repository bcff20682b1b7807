"""The one list of Croupier's games, and the one list of its features.

Their parts are given by name, as `module:Class`, so that a shell command loads only those that it uses.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from bot.core.game import Game
    from bot.service.casino import Casino
    from bot.service.feature import Feature
    from bot.text.refusals import Phrasebook
    from bot.text.table.game_words import GameWords
    from bot.web.felt.feature import FeatureFelt
    from bot.web.felt.game import GameFelt


@dataclass(frozen=True)
class InstalledGame:
    name: str
    words_class: str
    cog: str
    """Where the game's commands are."""
    felt_class: str | None = None

    @cached_property
    def words(self) -> "GameWords":
        """The game's words and pictures. `words.game` is its rules."""
        return cast("GameWords", resolve_name(self.words_class)())

    @cached_property
    def felt(self) -> "GameFelt | None":
        """How the game is played on the web, if it can be."""
        return resolve_name(self.felt_class)() if self.felt_class else None


class InstalledFeature(NamedTuple):
    feature_class: str
    cog: str | None = None
    """Where the feature's commands are, unless they are all part of /casino."""
    routes: str | None = None
    """Where the feature's `FeatureRoutes` are, if it answers on the web port."""
    felt: str | None = None
    """Where the feature's `FeatureFelt` is, if it has a part in the web felt."""
    desk: str | None = None
    """Where the feature's `Desk` is, if admins run it from the dashboard."""

    @property
    def feature(self) -> "type[Feature]":
        return cast("type[Feature]", resolve_name(self.feature_class))


GAMES = (
    InstalledGame(
        "roulette",
        "bot.games.roulette.words:RouletteWords",
        "cogs.roulette:RouletteCog",
        "bot.games.roulette.felt:RouletteFelt",
    ),
    InstalledGame(
        "craps", "bot.games.craps.words:CrapsWords", "cogs.craps:CrapsCog", "bot.games.craps.felt:CrapsFelt"
    ),
    InstalledGame(
        "blackjack",
        "bot.games.blackjack.words:BlackjackWords",
        "cogs.blackjack:BlackjackCog",
        "bot.games.blackjack.felt:BlackjackFelt",
    ),
    InstalledGame("slots", "bot.games.slots.words:SlotsWords", "cogs.slots:SlotsCog"),
)


# A feature may use those that come before it.
FEATURES = (
    InstalledFeature("bot.features.admin.feature:Admin", "cogs.admin:AdminCog"),
    InstalledFeature(
        "bot.features.economy.feature:Economy",
        "cogs.economy:EconomyCog",
        felt="bot.features.economy.felt:EconomyFelt",
    ),
    InstalledFeature("bot.features.imports.feature:Imports"),
    InstalledFeature("bot.features.api.feature:Api", routes="bot.features.api.http.server:ApiRoutes"),
    InstalledFeature("bot.features.privacy.feature:Privacy", "cogs.privacy:PrivacyCog"),
    InstalledFeature(
        "bot.features.dashboard.feature:Dashboard",
        "cogs.dashboard:DashboardCog",
        routes="bot.features.dashboard.routes:DashboardRoutes",
    ),
    InstalledFeature(
        "bot.features.tournaments.feature:Tournaments",
        "cogs.tournaments:TournamentCog",
        felt="bot.features.tournaments.felt:TournamentFelt",
        desk="bot.features.tournaments.desk:DESK",
    ),
    InstalledFeature(
        "bot.features.shop.feature:Shop", "cogs.shop:ShopCog", desk="bot.features.shop.desk:DESK"
    ),
    InstalledFeature("bot.features.overview.feature:Overviews"),
)


def game_rules() -> "list[Game]":
    return [game.words.game for game in GAMES]


def feature_makers() -> "list[Callable[..., Feature]]":
    """Return the features as a casino with no Discord has them."""
    return [installed.feature for installed in FEATURES]


def feature_felts(casino: "Casino") -> "list[FeatureFelt]":
    return [resolve_name(installed.felt)(casino) for installed in FEATURES if installed.felt]


def feature_pots() -> list[str]:
    return [sql for installed in FEATURES for sql in installed.feature.pots]


def phrasebook(games: Iterable[InstalledGame] = GAMES) -> "Phrasebook":
    from bot.text.refusals import Phrasebook  # noqa: PLC0415 - it loads much of the service

    features = (installed.feature.sentences for installed in FEATURES)
    return Phrasebook([*features, *(game.words.sentences for game in games)])
