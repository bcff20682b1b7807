"""What the felt tells a player who has too little to bet, and how they can get more."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.language import _
from bot.service.requests import Actor
from bot.service.views import TableView
from bot.web.felt.feature import FeatureFelt
from bot.web.felt.protocol import WayBack


class Broke(NamedTuple):
    status: str
    way_back: WayBack | None = None


def broke(view: TableView, chips: int, actor: Actor, features: Iterable[FeatureFelt]) -> Broke | None:
    """Return None if the view's actor can bet with these chips, or has a bet down at this table."""
    assert view.actor is not None
    player, seat, least = view.players[view.actor], view.own_seat, view.table.rules.min_bet
    if chips >= least or (seat and seat.wagers):
        return None
    if view.table.contest:
        return Broke(_("Your stack is gone"))
    if player.balance >= least:
        return Broke(_("Your buy-in is spent"), WayBack("join-wallet", _("Play from my whole wallet")))
    if player.staked:
        status = _("Your chips are at stake elsewhere")
    elif player.balance:
        status = _("You need {least} to bet here", least=least)
    else:
        status = _("You are out of chips")
    return Broke(status, next(filter(None, (feature.way_back(view, actor) for feature in features)), None))
