"""What is said about admin actions: to the admin, and in the log channel."""

from collections.abc import Iterator

from bot.core.chips import WALLET_CAP, Reason
from bot.features.admin.books import AuditReport
from bot.service.events import AdminActed, Trail
from bot.service.requests import API
from bot.store.records import AdminAction, AdminKind
from bot.text.formatting import ChipName, bold, counted, fit, moment, plain
from bot.text.message import GREEN, RED, Button, Card, Message, Style

_WORDS = {
    AdminKind.SET: "set {target}'s wallet to **{chips}** ({detail})",
    AdminKind.GIVE: "gave {target} **{chips}**",
    AdminKind.TAKE: "took **{chips}** from {target}",
    AdminKind.RESET: "reset {wallet} to **{chips}**, voiding any live bets",
    AdminKind.IMPORT: "imported {balances}",
    AdminKind.UNDO: "undid action #{amount} ({detail}), in {wallets}",
    AdminKind.SEASON: "ended season {detail}, and everyone starts afresh with **{chips}**",
    AdminKind.BAN: "banned {target} from the casino, and any stakes went back to the wallet",
    AdminKind.UNBAN: "lifted the ban on {target}",
    AdminKind.CLOSE: "closed the tables in {detail}",
    AdminKind.SETTINGS: "changed {detail}",
    AdminKind.PAYOUT: "changed the payout of {detail}",
    AdminKind.TOURNAMENT: "{detail}",
    AdminKind.SHOP: "{detail}",
    AdminKind.API_KEY: "{detail}",
    AdminKind.GIFTS_BACK: "went on with undo #{detail}, taking back {gifts}, of **{chips}** in all",
}
_TELL_THE_BALANCE = (AdminKind.SET, AdminKind.GIVE, AdminKind.TAKE, AdminKind.UNDO, AdminKind.GIFTS_BACK)


def _admin_of(action: AdminAction) -> str:
    if action.admin_id is None:
        return "The API" if action.admin_name == API.name else "The host"
    return bold(action.admin_name)


def told(acted: AdminActed, chips: ChipName, *more: str) -> str:
    """An action in one line. `more` goes before its reason, which is the admin's own text."""
    action, target = acted.action, bold(acted.target.name) if acted.target else ""
    is_giftless = action.kind == AdminKind.GIFTS_BACK and not action.wallets
    words = ("went on with undo #{detail}" if is_giftless else _WORDS[AdminKind(action.kind)]).format(
        target=target,
        wallet=f"{target}'s wallet" if target else "every wallet",
        chips=chips(action.amount),
        amount=action.amount,
        detail=fit(action.detail.split(", "), 1_200, ", "),
        wallets=counted(action.wallets - action.spared, "wallet"),
        gifts=counted(action.wallets, "gift"),
        balances=counted(action.wallets, "balance"),
    )
    text = f"`#{action.number}` {_admin_of(action)} {words}."
    remarks = {
        f"{chips(action.short)} were no longer in the wallet, and could not be taken back.": action.short,
        f"{chips(action.capped)} could not be given back, as a wallet stops "
        f"at {WALLET_CAP:,}.": action.capped,
        f"It left alone {counted(action.spared, 'wallet')} that a later action had replaced. "
        f"If you undo that too, undo `#{action.amount}` again.": action.spared,
        f"The earlier import, `#{acted.earlier_import}`, still stands. "
        f"`/casino undo action:{acted.earlier_import}` reverses that too.": acted.earlier_import,
    }
    text += "".join(f" {remark}" for remark, applies in remarks.items() if applies)
    text += " It is not finished yet, and will go on by itself." if action.cursor is not None else ""
    text += " (Undone.)" if action.undone else ""
    text += "".join(f" {remark}" for remark in more if remark)
    return text + (f" Reason: {plain(action.reason)}" if action.reason else "")


def answer(acted: AdminActed, chips: ChipName, *more: str) -> Message:
    text, player = told(acted, chips), acted.target
    if acted.action.kind == AdminKind.UNDO and acted.tables:
        text += " Where a wallet was short, its live bets were voided first."
    if player and acted.action.kind in _TELL_THE_BALANCE:
        text += f"\n{bold(player.name)} now has **{chips(player.balance)}**"
        text += f", and {player.staked:,} at stake, which still play." if player.staked else "."
    lines, buttons = [text, *more], []
    if trail := acted.trail:
        label = "Take the gifts back too"
        if trail.outlays:
            lines += ["Spent since then, newest first:", fit(_spent(trail, chips), 800)]
        if not any(outlay.reason == Reason.GIFT for outlay in trail.outlays):
            label = "Take the rest"
            lines.append("If the chips come back, as when a tournament ends, you can take the rest then.")
        buttons.append(Button(label, ("gifts-back", trail.undo), Style.DANGER))
    is_private = acted.action.kind in (AdminKind.BAN, AdminKind.UNBAN)
    return Message("\n".join(lines), rows=(buttons,) if buttons else (), private=is_private)


def _spent(trail: Trail, chips: ChipName) -> Iterator[str]:
    for outlay in trail.outlays:
        spender, *receiver = (bold(trail.players[account].name) for account in outlay.accounts)
        amount = chips(outlay.amount - outlay.returned)
        if receiver:
            yield f"- {spender} gave {amount} to {receiver[0]}."
        else:
            yield f"- {spender} bought <@&{outlay.memo}> for {amount}."


def log_entry(acted: AdminActed, chips: ChipName) -> Message:
    return Message(f"<t:{acted.action.at}:f> {told(acted, chips)}")


def audit(report: AuditReport, chips: ChipName) -> Message:
    found, latest = report
    lines = [
        f"I added up {counted(found.transfers, 'transfer')} and compared them with "
        f"{counted(found.wallets, 'wallet')} and every table.",
        f"Minted: **{found.minted:,}**. In wallets: **{found.held:,}**. At stake: **{found.staked:,}**. "
        f"With the house: **{found.house:,}**.",
        *found.faults,
    ]
    title = "The books are wrong: tell the host" if found.faults else "The books balance"
    cards = [Card(title=title, description=fit(lines, 1_500), colour=RED if found.faults else GREEN)]
    if latest:
        actions = fit((f"{told(acted, chips)} {moment(acted.action.at)}" for acted in latest), 4_000)
        cards.append(Card(title="The latest admin actions", description=actions))
    return Message("", tuple(cards), private=True)
