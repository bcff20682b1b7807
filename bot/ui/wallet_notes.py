"""What is said about a player's own wallet."""

import discord

from bot.core.chips import counted
from bot.service.wallets import Claim, Statement
from bot.store.records import Player
from bot.ui.controls import Button
from bot.ui.notes import Note
from bot.ui.text import bold, moment

CLAIM_DAILY = Button("Claim daily", ("daily",), discord.ButtonStyle.success)


def daily_offer(claim: Claim) -> tuple[str, tuple[Button, ...]]:
    """A broke player's way back, in a sentence, with its button if they can take it now."""
    if claim.at is None:
        return f"`/daily` gives {'at least ' * claim.may_be_more}{counted(claim.chips)} for free.", (
            CLAIM_DAILY,
        )
    return f"The next `/daily` comes {moment(claim.at)}.", ()


def balance(statement: Statement, *, own: bool) -> Note:
    player = statement.player
    text = f"{'You have' if own else f'{bold(player.name)} has'} **{counted(player.balance)}**"
    text += f", and {player.staked:,} more at stake." if player.staked else ", and none at stake."
    if not own or (statement.claim.at is not None and not statement.broke):
        return Note(text, private=True)
    offer, buttons = daily_offer(statement.claim)
    return Note(f"{text} {offer}", rows=(buttons,) if buttons else (), private=True)


def daily(given: Claim, statement: Statement) -> Note:
    what = f"a rescue of {counted(given.chips)}" if given.is_rescue else f"today's {counted(given.chips)}"
    text = f"You get {what}, and now have **{statement.player.balance:,}**."
    return Note(f"{text} {daily_offer(statement.claim)[0]}", private=True)


def gift(chips: int, giver: Player, taker: Player) -> Note:
    return Note(f"{bold(giver.name)} gives **{counted(chips)}** to {bold(taker.name)}.")
