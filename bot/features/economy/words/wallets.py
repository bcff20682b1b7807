"""What is said about a player's own wallet."""

from bot.features.economy.wallets import Balance, Daily, Gift
from bot.text.claims import daily_offer
from bot.text.formatting import ChipName, bold
from bot.text.message import Message


def balance(statement: Balance, chips: ChipName, *, own: bool) -> Message:
    player = statement.player
    text = f"{'You have' if own else f'{bold(player.name)} has'} **{chips(player.balance)}**"
    text += f", and {player.staked:,} more at stake." if player.staked else ", and none at stake."
    if not own or statement.is_shut_out or (statement.claim.at is not None and not statement.broke):
        return Message(text, private=True)
    offer, buttons = daily_offer(statement.claim, chips)
    return Message(f"{text} {offer}", rows=(buttons,) if buttons else (), private=True)


def daily(claimed: Daily, chips: ChipName) -> Message:
    given, statement = claimed
    what = f"a rescue of {chips(given.chips)}" if given.is_rescue else f"today's {chips(given.chips)}"
    text = f"You get {what}, and now have **{statement.player.balance:,}**."
    if given.streak_chips:
        text += f" That includes {given.streak_chips:,} for {given.streak:,} days in a row."
    return Message(f"{text} {daily_offer(statement.claim, chips)[0]}", private=True)


def gift(given: Gift, chips: ChipName) -> Message:
    return Message(f"{bold(given.giver.name)} gives **{chips(given.chips)}** to {bold(given.taker.name)}.")
