"""The daily and the rescue, as the felt offers them to a player who has run out."""

from collections.abc import Mapping
from typing import Any, ClassVar

from bot.features.economy.commands import ClaimDaily
from bot.language import _
from bot.service.requests import Actor, CasinoCommand
from bot.service.views import TableView
from bot.service.wallets.claims import next_claim
from bot.web.felt.feature import FeatureFelt
from bot.web.felt.protocol import WayBack


class EconomyFelt(FeatureFelt):
    moves: ClassVar[Mapping[str, CasinoCommand[Any]]] = {"claim": ClaimDaily()}

    def way_back(self, view: TableView, actor: Actor) -> WayBack | None:
        assert view.actor is not None
        player = view.players[view.actor]
        claim = next_claim(player._replace(staked=0), view.settings, view.now, actor.roles)
        if claim is None:
            return None
        if claim.is_rescue:
            label = _("Claim a rescue of {chips}", chips=claim.chips)
            return WayBack("claim", label, claim.at, if_lost=bool(player.staked))
        return WayBack("claim", _("Claim your daily {chips}", chips=claim.chips), claim.at)
