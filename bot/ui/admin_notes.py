"""What is said about admin actions: to the admin, and in the log channel."""

from collections.abc import Sequence

import discord

from bot.core.chips import WALLET_CAP, counted
from bot.imports.preview import preview_lines, remedies
from bot.imports.rows import Remedy, Sheet
from bot.service.deeds import Done
from bot.store.audit import Audit
from bot.store.records import FORMER_PLAYER, Kind
from bot.ui.controls import Button, Route
from bot.ui.notes import GREEN, RED, Note
from bot.ui.text import bold, fit, moment, plain

_WORDS = {
    Kind.SET: "set {target}'s wallet to **{chips}** ({detail})",
    Kind.GIVE: "gave {target} **{chips}**",
    Kind.TAKE: "took **{chips}** from {target}",
    Kind.RESET: "reset {wallet} to **{chips}**, voiding any live bets",
    Kind.IMPORT: "imported {balances}",
    Kind.UNDO: "undid action #{amount} ({detail}), in {wallets}",
    Kind.SEASON: "ended season {detail}, and everyone starts afresh with **{chips}**",
    Kind.BAN: "banned {target} from the casino, and any stakes went back to the wallet",
    Kind.UNBAN: "lifted the ban on {target}",
    Kind.CLOSE: "closed the tables in {detail}",
    Kind.SETTINGS: "changed {detail}",
    Kind.PAYOUT: "changed the payout of {detail}",
}
_REMEDY_LABELS = {Remedy.ZERO: "Set them to 0", Remedy.SKIP: "Skip them", Remedy.SCALE: "Scale everyone"}


def told(done: Done) -> str:
    deed, target = done.deed, bold(done.target.name) if done.target else ""
    words = _WORDS[Kind(deed.kind)].format(
        target=target,
        wallet=f"{target}'s wallet" if target else "every wallet",
        chips=counted(deed.amount),
        amount=deed.amount,
        detail=fit(deed.detail.split(", "), 1_200, ", "),
        wallets=counted(deed.wallets - deed.spared, "wallet"),
        balances=counted(deed.wallets, "balance"),
    )
    admin = "The host" if deed.admin_id is None else bold(deed.admin_name or FORMER_PLAYER)
    text = f"`#{deed.number}` {admin} {words}."
    remarks = {
        f"{counted(deed.short)} were no longer in the wallet, and could not be taken back.": deed.short,
        f"{counted(deed.capped)} could not be given back, as a wallet stops at {WALLET_CAP:,}.": deed.capped,
        f"It left alone {counted(deed.spared, 'wallet')} that a later action had replaced. "
        f"If you undo that too, undo `#{deed.amount}` again.": deed.spared,
        f"The earlier import, `#{done.earlier_import}`, still stands. "
        f"`/casino undo action:{done.earlier_import}` reverses that too.": done.earlier_import,
    }
    text += "".join(f" {remark}" for remark, applies in remarks.items() if applies)
    text += " It is not finished yet, and will go on by itself." if deed.cursor is not None else ""
    text += " (Undone.)" if deed.undone else ""
    return text + (f" Reason: {plain(deed.reason)}" if deed.reason else "")


def answer(done: Done, *more: str) -> Note:
    text, player = told(done), done.target
    if done.deed.kind == Kind.UNDO and done.tables:
        text += " Where a wallet was short, its live bets were voided first."
    if player and done.deed.kind in (Kind.SET, Kind.GIVE, Kind.TAKE, Kind.UNDO):
        text += f"\n{bold(player.name)} now has **{counted(player.balance)}**"
        text += f", and {player.staked:,} at stake, which still play." if player.staked else "."
    return Note("\n".join([text, *more]), private=done.deed.kind in (Kind.BAN, Kind.UNBAN))


def question(text: str, buttons: dict[str, Route], until: float, reason: str) -> Note:
    """Ask before something drastic.

    The reason rides in the message, for the press to find after a restart too.
    """
    embeds = (discord.Embed(description="Reason:").set_footer(text=reason),) if reason else ()
    return Note(
        f"{text}\nNothing changes unless you press a button, and that lapses {moment(until)}.",
        embeds,
        rows=([Button(label, route, discord.ButtonStyle.danger) for label, route in buttons.items()],),
        private=True,
    )


def reason_in(message: discord.Message | None) -> str:
    return (message.embeds[0].footer.text or "") if message and message.embeds else ""


def import_preview(sheet: Sheet) -> tuple[str, dict[str, str]]:
    """The preview, and each button's label with the remedy that it stands for."""
    lines = [*preview_lines(sheet), "Importing sets these players' wallets. `/casino undo` reverses it."]
    if not sheet.misfits:
        return "\n".join(lines), {"Import": ""}
    lines += [f"**{_REMEDY_LABELS[remedy]}** {effect}." for remedy, effect in remedies(sheet).items()]
    return "\n".join(lines), {label: remedy.value for remedy, label in _REMEDY_LABELS.items()}


def audit(found: Audit, latest: Sequence[Done]) -> Note:
    lines = [
        f"I added up {counted(found.transfers, 'transfer')} and compared them with "
        f"{counted(found.wallets, 'wallet')} and every table.",
        f"Minted: **{found.minted:,}**. In wallets: **{found.held:,}**. At stake: **{found.staked:,}**. "
        f"With the house: **{found.house:,}**.",
        *found.faults,
    ]
    title = "The books are wrong: tell the host" if found.faults else "The books balance"
    embeds = [
        discord.Embed(title=title, description=fit(lines, 1_500), colour=RED if found.faults else GREEN)
    ]
    if latest:
        actions = fit((f"{told(done)} {moment(done.deed.at)}" for done in latest), 4_000)
        embeds.append(discord.Embed(title="The latest admin actions", description=actions))
    return Note("", tuple(embeds), private=True)
