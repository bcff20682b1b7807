"""Offering free chips to a player who has run out."""

from bot.language import _
from bot.service.wallets.claims import Claim
from bot.text.formatting import ChipName, moment
from bot.text.message import Button, Style


def claim_daily() -> Button:
    return Button(_("Claim daily"), ("daily",), Style.SUCCESS)


def daily_offer(claim: Claim | None, chips: ChipName) -> tuple[str, tuple[Button, ...]]:
    """Tell a broke player about /daily, with its button if they can claim now. With no claim, say nothing."""
    if claim is None:
        return "", ()
    if claim.at is not None and claim.is_rescue:
        return _("`/daily` gives a rescue {when}.", when=moment(claim.at)), ()
    if claim.at is not None:
        return _("The next `/daily` comes {when}.", when=moment(claim.at)), ()
    if claim.may_be_more:
        return _("`/daily` gives at least {chips} for free.", chips=chips(claim.chips)), (claim_daily(),)
    return _("`/daily` gives {chips} for free.", chips=chips(claim.chips)), (claim_daily(),)
