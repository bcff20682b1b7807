"""Moving chips from one member to another, for any action that needs to."""

from bot.core.chips import GIFTS, HIGHEST_TOTAL, Reason, Transfer
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork


def pass_chips(
    unit: UnitOfWork, giver: Player, taker: Player, chips: int, reason: Reason, action: int | None = None
) -> tuple[Player, Player]:
    """Move the chips, and count them in both players' net gifts. Returns the two players after it."""
    out = Transfer(
        source=giver.account,
        target=GIFTS,
        amount=chips,
        player=giver.account,
        reason=reason,
        memo=str(taker.account),
        admin_action=action,
    )
    onward = out._replace(source=GIFTS, target=taker.account, player=taker.account, memo=str(giver.account))
    return (
        add_net_gifts(unit, unit.post(giver, out), -chips),
        add_net_gifts(unit, unit.post(taker, onward), chips),
    )


def add_net_gifts(unit: UnitOfWork, player: Player, chips: int) -> Player:
    return unit.amend(player, net_gifts=max(-HIGHEST_TOTAL, min(player.net_gifts + chips, HIGHEST_TOTAL)))
