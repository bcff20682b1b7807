"""The leaderboard and a player's figures, in words."""

from collections.abc import Collection, Iterable

from bot.features.economy.leaderboards import Leaderboard
from bot.features.economy.queries import Standing
from bot.features.economy.records import Stats
from bot.language import listed
from bot.service.paging import PAGE
from bot.text.badges import TOURNAMENT_BADGES, earned_by
from bot.text.formatting import ChipName, bold, counted
from bot.text.message import GOLD, Attachment, Button, Card, Message
from bot.text.table.game_words import GameWords

_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}


def _scored(standing: Standing, chips: ChipName) -> str:
    if standing.score == standing.chips:
        return chips(standing.score)
    return f"{chips(standing.score)} ({standing.chips:,} with gifts)"


def leaders(board: Leaderboard, chips: ChipName, count: int = PAGE) -> list[str]:
    return [
        f"`{rank}` {_MEDALS.get(rank, '')}{bold(standing.player.name)} · {_scored(standing, chips)}"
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
        lines.append(
            f"\n{asker} **#{board.own[0]:,}** of {board.players:,}, with {_scored(board.own[1], chips)}."
        )
    title = (
        "Leaderboard"
        + (f", season {board.season}" if board.seasons > 1 else "")
        + (" (final)" if past else "")
    )
    card = Card(title=title, description="\n".join(lines), colour=GOLD)
    card.footer = f"Page {board.page + 1:,} of {pages:,}. Bets at stake count. Gifts received do not."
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


def stats(figures: Stats, chips: ChipName, games: Collection[GameWords], chart: bytes | None) -> Message:
    player, balances, expected = figures.player, figures.balances, round(figures.expected)
    lines = [
        f"{bold(player.name)} has **{chips(player.chips)}**, stakes included.",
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
    known = TOURNAMENT_BADGES | {name: badge for words in games for name, badge in words.badges.items()}
    if badges := earned_by(player, known):
        card.sections.append(("Badges", "\n".join(badges)))
    return Message("", (card,), attachments=attachments, private=True)
