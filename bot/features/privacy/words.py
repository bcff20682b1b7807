"""What is said about a player's data, and about shutting themselves out."""

from bot.core.parsing.durations import DAY
from bot.features.privacy.data_file import DataFile
from bot.language import _
from bot.service.wallets.departures import ADMIN_NAMES_KEPT
from bot.store.records import Player
from bot.text.formatting import ChipName, bold, moment
from bot.text.message import Attachment, Button, Message, Style


def overview(player: Player, chips: ChipName) -> Message:
    if player.account:
        stored = _(
            "On this server I store your Discord ID, the name {name}, your {chips} "
            "and bets, every move of your chips, your results, badges, tournaments and shop orders, "
            "your chip size and saved bets, which tips you have had, "
            "the seed of your next result at any machine, "
            "when you last gave a gift or took the daily, your streak, "
            "and any ban, self-exclusion, admin action or payment by another bot that concerns you.",
            name=bold(player.name),
            chips=chips(player.balance),
        )
    else:
        stored = _(
            "No account of yours is stored on this server. "
            "Admin actions keep the ID and name of who took them."
        )
    erasing = _(
        "Erasing unlinks your account, for good, ends any role that you bought for some days, "
        "and takes any that you listed off sale. "
        "All that stays is a keyed hash of your ID, with those times and the day's total of gifts, "
        "so that if you come back you start at 0 with the same waits. "
        "A ban keeps its reason while it lasts, "
        "and an admin action of yours keeps your name for {days} days. `/exclude` shuts you out for a while.",
        days=ADMIN_NAMES_KEPT // DAY,
    )
    worth = player.chips if player.account else 0
    rows = (
        [Button(_("Export my data"), ("privacy", "export"))],
        [Button(_("Erase my data"), ("privacy", "erase", player.user_id, worth), Style.DANGER)],
    )
    warning = _(
        "**Erase my data** destroys your **{chips}** at one tap, and cannot be undone.", chips=chips(worth)
    )
    return Message(f"{stored}\n\n{erasing}\n\n{warning}", rows=rows, private=True)


def erased() -> Message:
    text = _(
        "Your data on this server is erased, and your chips are gone. If you come back you start at 0, "
        "unless everyone has been reset since, with any waits, ban or self-exclusion still in force."
    )
    return Message(text, private=True, in_place=True)


def exported(file: DataFile, _chips: ChipName) -> Message:
    text = _("Here is all that I store about you on this server. Times are in Unix seconds.")
    return Message(text, attachments=(Attachment(*file, _("Your data, as JSON.")),), private=True)


def confirm_exclusion(user_id: int, seconds: int, now: float) -> Message:
    until = f"<t:{int(now) + seconds}:f>"
    text = _(
        "This shuts you out of this server's tables, daily and gifts until {when}. "
        "Nobody can lift it early, not even an admin. Your chips are kept.",
        when=until,
    )
    button = Button(_("Shut me out"), ("privacy", "exclude", user_id, seconds), Style.DANGER)
    return Message(text, rows=([button],), private=True)


def excluded(until: int, _chips: ChipName) -> Message:
    text = _("You are shut out. That ends {when}. Take care.", when=moment(until))
    return Message(text, private=True, in_place=True)
