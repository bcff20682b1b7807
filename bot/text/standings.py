"""The leaderboard, a player's figures and their history, in words."""

from collections.abc import Iterable, Mapping

from bot.core.chips import Reason, Transfer
from bot.service.wallets.leaderboards import Leaderboard
from bot.service.wallets.queries import PAGE, History, Stats
from bot.store.records import Player
from bot.text.formatting import ChipName, bold, counted, listed, moment
from bot.text.message import GOLD, Attachment, Button, Card, Message
from bot.text.table.game_words import GameWords

_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}
_WORDS = {
    Reason.WELCOME: "Your wallet was opened",
    Reason.DAILY: "You took the daily",
    Reason.RESCUE: "You took the hourly rescue",
    Reason.ERASE: "Your data was erased",
    Reason.SET: "An admin set your balance",
    Reason.GRANT: "An admin gave you some",
    Reason.TAKE: "An admin took some",
    Reason.IMPORT: "Your balance was imported",
    Reason.UNDO: "An admin undid an earlier action",
    Reason.RESET: "An admin reset your wallet",
    Reason.SEASON: "A new season began",
    Reason.STAKE: "You bet on {memo}",
    Reason.TAKE_BACK: "You took back your bet on {memo}",
    Reason.VOID: "An admin voided your bet on {memo}",
    Reason.RETURN: "Your stake on {memo} came back",
    Reason.WIN: "You won on {memo}",
    Reason.LOSS: "You lost the {amount:,} that you had on {memo}",
    Reason.ENTRY: "You entered a {memo} tournament",
    Reason.ENTRY_BACK: "Your entry to a {memo} tournament came back",
    Reason.ENTRY_SPENT: "Your entry of {amount:,} went into a {memo} tournament's pot",
    Reason.PRIZE: "You won a prize in a {memo} tournament",
    Reason.PURCHASE: "You bought the role <@&{memo}>",
    Reason.REFUND: "Your chips for the role <@&{memo}> came back",
}


def leaders(board: Leaderboard, chips: ChipName, count: int = PAGE) -> list[str]:
    return [
        f"`{rank}` {_MEDALS.get(rank, '')}{bold(standing.player.name)} · {chips(standing.worth)}"
        for rank, standing in board.rows[:count]
    ]


def leaderboard(
    board: Leaderboard, chips: ChipName, games: Iterable[str], *, public: bool = False
) -> Message:
    """A public one stays as it was posted: its buttons give whoever presses them a private one."""
    past, pages = board.season < board.seasons, max(1, -(-board.players // PAGE))
    joins = listed((f"`/{game} join`" for game in games), "or")
    lines = leaders(board, chips) or [f"Nobody has played yet. {joins} starts."]
    if board.own:
        asker = f"You {'were' if past else 'are'}"
        if public:
            asker = f"{bold(board.asker)} {'was' if past else 'is'}"
        lines.append(f"\n{asker} **#{board.own[0]:,}** of {board.players:,}, with {chips(board.own[1])}.")
    title = (
        "Leaderboard"
        + (f", season {board.season}" if board.seasons > 1 else "")
        + (" (final)" if past else "")
    )
    card = Card(title=title, description="\n".join(lines), colour=GOLD)
    card.footer = f"Page {board.page + 1:,} of {pages:,}. Bets at stake count."
    buttons = []
    if pages > 1:
        buttons += [
            Button("Previous", ("leaders", board.season, board.page - 1), enabled=board.page > 0),
            Button("Next", ("leaders", board.season, board.page + 1), enabled=board.page + 1 < pages),
        ]
    others = (season for season in (board.season - 1, board.season + 1) if 1 <= season <= board.seasons)
    buttons += [Button(f"Season {season}", ("leaders", season, 0)) for season in others]
    if public:
        buttons.append(Button("My rank", ("leaders", board.season, board.page)))
    elif board.rows:
        buttons.append(Button("Post to channel", ("post-leaders", board.season, board.page)))
    return Message("", (card,), rows=(buttons,) if buttons else (), private=not public, in_place=not public)


def stats(figures: Stats, chips: ChipName, games: Iterable[GameWords], chart: bytes | None) -> Message:
    player, balances, expected = figures.player, figures.balances, round(figures.expected)
    lines = [
        f"{bold(player.name)} has **{chips(player.balance + player.staked)}**, stakes included.",
        f"Wagered: **{player.wagered:,}**",
        f"Won: **{player.won:,}**, for a net of **{player.net:+,}**",
        f"Best win: **{player.best_win:,}**",
        *(line for words in games for line in words.records(player)),
        f"Luck: **{player.net - expected:+,}**, against an expected net of {expected:+,}",
    ]
    attachments: tuple[Attachment, ...] = ()
    if len(balances) > 1:
        lines.append(
            f"Over the last {counted(len(balances) - 1, 'change')}, "
            f"the balance went from {balances[0]:,} to {balances[-1]:,}, "
            f"with a low of {min(balances):,} and a high of {max(balances):,}."
        )
        attachments = (Attachment("balance.png", chart, f"A chart. {lines[-1]}"),) if chart else ()
    card = Card(title="Results", description="\n".join(lines), colour=GOLD)
    return Message("", (card,), attachments=attachments, private=True)


def history(found: History, _chips: ChipName) -> Message:
    lines = [f"{moment(entry.at)} {_told(entry.transfer, found.others)}" for entry in found.entries]
    card = Card(
        title="Your history", description="\n".join(lines) or "Nothing has happened yet.", colour=GOLD
    )
    buttons = [
        Button("Previous", ("history", found.page - 1), enabled=found.page > 0),
        Button("Next", ("history", found.page + 1), enabled=found.more),
    ]
    card.footer = f"Page {found.page + 1:,}, newest first."
    return Message(
        "", (card,), rows=(buttons,) if found.page or found.more else (), private=True, in_place=True
    )


def _told(transfer: Transfer, others: Mapping[int, Player]) -> str:
    if transfer.reason is Reason.GIFT:
        other = bold(others[int(transfer.memo)].name)
        words = f"{other} gave you a gift" if transfer.gain > 0 else f"You gave {other} a gift"
    else:
        words = _WORDS[transfer.reason].format(memo=transfer.memo, amount=transfer.amount)
    words += f" (action #{transfer.admin_action})" if transfer.admin_action else ""
    return f"{words}: **{transfer.gain:+,}**" if transfer.gain else words
