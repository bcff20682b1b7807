"""Offering free chips to a player who has run out."""

from bot.service.wallets.claims import Claim
from bot.text.formatting import ChipName, moment
from bot.text.message import Button, Style

CLAIM_DAILY = Button("Claim daily", ("daily",), Style.SUCCESS)


def daily_offer(claim: Claim, chips: ChipName) -> tuple[str, tuple[Button, ...]]:
    """A broke player's way back, in a sentence, with its button if they can take it now."""
    if claim.at is None:
        return f"`/daily` gives {'at least ' * claim.may_be_more}{chips(claim.chips)} for free.", (
            CLAIM_DAILY,
        )
    return f"The next `/daily` comes {moment(claim.at)}.", ()
