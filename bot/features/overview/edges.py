"""House edges, which a worker process works out once."""

from collections.abc import Iterable
from fractions import Fraction

from cachetools import LRUCache

from bot.core.game import GameWithOdds
from bot.core.settings import GuildSettings
from bot.features.overview.commands import GenerousPayout
from bot.service.services import Services
from bot.service.wallets.statistics import bet_of, game_of

_MOST_KEPT = 4_096


class Edges:
    def __init__(self, services: Services) -> None:
        self._games, self._odds = services.games, services.odds
        self._known: LRUCache[str, float] = LRUCache(_MOST_KEPT)

    async def of_terms(self, all_terms: Iterable[str]) -> dict[str, float]:
        """Return the edge of the stakes that were counted under each of these terms, if its game is here."""
        wanted = {terms for terms in all_terms if game_of(terms) in self._games}
        edges = {terms: self._known[terms] for terms in wanted if terms in self._known}
        if missing := list(wanted - edges.keys()):
            solved = await self._odds.solve([bet_of(terms, self._games) for terms in missing])
            edges |= {terms: float(odds.edge) for terms, odds in zip(missing, solved, strict=True)}
            self._known.update(edges)
        return edges

    async def generous_payouts(self, settings: GuildSettings) -> list[GenerousPayout]:
        """Return the changed payouts that favour the player, in any rule set that a table may have."""
        found = []
        for name, payouts in settings.payouts.items():
            if not isinstance(game := self._games.get(name), GameWithOdds):
                continue
            rule_sets = [None] if settings.lock_rules else game.rule_sets
            models = [game.model(settings, rule_set) for rule_set in rule_sets]
            for payout, pays in payouts.items():
                bets = [(model, bet) for model in models if (bet := model.example(payout))]
                edge = min((odds.edge for odds in await self._odds.solve(bets)), default=Fraction(0))
                if edge < 0:
                    found.append(GenerousPayout(name, payout, pays, edge))
        return sorted(found, key=lambda one: one.edge)
