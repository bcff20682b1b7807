"""What is said about wallets."""

import discord

from bot.core.chips import counted
from bot.service.admin import Reset, WalletSet
from bot.service.reports import Member
from bot.service.wallets import DAILY_CHIPS, Statement
from bot.ui.controls import Button
from bot.ui.notes import Note
from bot.ui.text import bold, moment

CLAIM_DAILY = Button("Claim daily", ("daily",), discord.ButtonStyle.success)


def daily_offer(next_daily: int | None) -> tuple[str, tuple[Button, ...]]:
    """A broke player's way back, in a sentence, with its button if they can take it now."""
    if next_daily is None:
        return f"`/daily` gives {DAILY_CHIPS:,} free chips.", (CLAIM_DAILY,)
    return f"The next `/daily` comes {moment(next_daily)}.", ()


def balance(statement: Statement, *, own: bool) -> Note:
    text = f"{'You have' if own else f'{bold(statement.name)} has'} **{counted(statement.balance)}**"
    text += f", and {statement.staked:,} more at stake." if statement.staked else ", and none at stake."
    if not own or (statement.next_daily is not None and not statement.broke):
        return Note(text, private=True)
    offer, buttons = daily_offer(statement.next_daily)
    return Note(f"{text} {offer}", rows=(buttons,) if buttons else (), private=True)


def daily(statement: Statement) -> Note:
    assert statement.next_daily is not None
    return Note(
        f"Here are today's {DAILY_CHIPS:,} chips. You now have **{statement.balance:,}**. "
        f"The next come {moment(statement.next_daily)}.",
        private=True,
    )


def wallet_set(change: WalletSet) -> Note:
    text = f"{bold(change.name)} now has **{counted(change.balance)}** (was {change.was:,})."
    if change.staked:
        text += f" Another {change.staked:,} are at stake, and still play."
    return Note(text)


def confirm_reset(question_id: str, until: float) -> Note:
    return Note(
        "This voids every live bet on the server and sets **every** wallet to the starting chips. "
        f"Nothing changes unless you press the button, which lapses {moment(until)}.",
        rows=([Button("Reset everyone", ("reset", question_id, int(until)), discord.ButtonStyle.danger)],),
        private=True,
    )


def reset_done(reset: Reset, member: Member | None) -> Note:
    whose = f"{bold(member.name)}'s wallet is" if member else "Every wallet is"
    voided = f" Live bets of {reset.voided:,} were voided first." if reset.voided else ""
    return Note(f"{whose} reset to **{counted(reset.balance)}**.{voided}")
