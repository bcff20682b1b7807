"""What is said about a player's own wallet."""

from bot.features.economy.commands import Balance, Daily, Gift
from bot.language import _, ngettext
from bot.text.claims import daily_offer
from bot.text.formatting import ChipName, bold
from bot.text.message import Message


def balance(statement: Balance, chips: ChipName, *, own: bool) -> Message:
    player = statement.player
    slots = {"player": bold(player.name), "chips": chips(player.balance), "staked": player.staked}
    if own and player.staked:
        text = _("You have **{chips}**, and {staked} more at stake.", **slots)
    elif own:
        text = _("You have **{chips}**, and none at stake.", **slots)
    elif player.staked:
        text = _("{player} has **{chips}**, and {staked} more at stake.", **slots)
    else:
        text = _("{player} has **{chips}**, and none at stake.", **slots)
    claim = statement.claim
    if not (own and claim) or statement.is_shut_out or (claim.at is not None and not statement.broke):
        return Message(text, private=True)
    offer, buttons = daily_offer(claim, chips)
    return Message(f"{text} {offer}", rows=(buttons,) if buttons else (), private=True)


def daily(claimed: Daily, chips: ChipName) -> Message:
    given, statement = claimed
    slots = {"chips": chips(given.chips), "balance": statement.player.balance}
    if given.is_rescue:
        text = _("You get a rescue of {chips}, and now have **{balance}**.", **slots)
    else:
        text = _("You get today's {chips}, and now have **{balance}**.", **slots)
    if given.streak_chips:
        text += " " + ngettext(
            "That includes {bonus} for {count} day in a row.",
            "That includes {bonus} for {count} days in a row.",
            given.streak,
            bonus=given.streak_chips,
        )
    return Message(f"{text} {daily_offer(statement.claim, chips)[0]}".rstrip(), private=True)


def gift(given: Gift, chips: ChipName) -> Message:
    slots = {"player": bold(given.giver.name), "receiver": bold(given.taker.name)}
    return Message(_("{player} gives **{chips}** to {receiver}.", chips=chips(given.chips), **slots))
