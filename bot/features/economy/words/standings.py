"""The leaderboard and a player's figures, in words."""

from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType

from bot.features.economy.commands import Leaderboard, Stats
from bot.features.economy.queries import Standing
from bot.language import _, listed, ngettext, number, pgettext
from bot.service.paging import PAGE
from bot.text.badges import Badge, earned_by
from bot.text.formatting import ChipName, bold
from bot.text.message import GOLD, Attachment, Button, Card, Message
from bot.text.table.game_words import GameWords

_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}


def _scored(standing: Standing, chips: ChipName) -> str:
    if standing.score == standing.chips:
        return chips(standing.score)
    return _("{score} ({chips} with gifts)", score=chips(standing.score), chips=standing.chips)


def leaders(board: Leaderboard, chips: ChipName, count: int = PAGE) -> list[str]:
    return [
        f"`{rank}` {_MEDALS.get(rank, '')}{bold(standing.player.name)} · {_scored(standing, chips)}"
        for rank, standing in board.rows[:count]
    ]


def leaderboard(
    board: Leaderboard, chips: ChipName, games: Iterable[str], *, public: bool = False
) -> Message:
    """Show a page of the leaderboard. A public one never changes: its buttons answer in private."""
    pages = max(1, -(-board.players // PAGE))
    joins = listed((f"`/{game} join`" for game in games), "or")
    lines = leaders(board, chips) or [_("Nobody has played yet. {commands} starts.", commands=joins)]
    if board.own:
        rank, standing = board.own
        lines.append("\n" + _own_rank(board, rank, _scored(standing, chips), public=public))
    card = Card(title=_title(board), description="\n".join(lines), colour=GOLD)
    card.footer = _(
        "Page {page} of {pages}. Bets at stake count. Gifts received do not.",
        page=board.page + 1,
        pages=pages,
    )
    buttons = []
    if pages > 1:
        back, on = (("leaders", board.season, board.page + step) for step in (-1, 1))
        buttons.append(Button(pgettext("page", "Previous"), back, enabled=board.page > 0))
        buttons.append(Button(pgettext("page", "Next"), on, enabled=board.page + 1 < pages))
    others = (season for season in (board.season - 1, board.season + 1) if 1 <= season <= board.seasons)
    buttons += [Button(_("Season {season}", season=season), ("leaders", season, 0)) for season in others]
    if public:
        buttons.append(Button(_("My rank"), ("leaders", board.season, board.page)))
    elif board.rows:
        buttons.append(Button(_("Post to channel"), ("post-leaders", board.season, board.page)))
    return Message("", (card,), rows=(buttons,) if buttons else (), private=not public, in_place=not public)


def _title(board: Leaderboard) -> str:
    if board.season < board.seasons:
        return _("Leaderboard, season {season} (final)", season=board.season)
    return _("Leaderboard, season {season}", season=board.season) if board.seasons > 1 else _("Leaderboard")


def _own_rank(board: Leaderboard, rank: int, score: str, *, public: bool) -> str:
    slots = {"player": bold(board.asker), "rank": rank, "players": board.players, "score": score}
    is_past = board.season < board.seasons
    if public and is_past:
        return _("{player} was **#{rank}** of {players}, with {score}.", **slots)
    if public:
        return _("{player} is **#{rank}** of {players}, with {score}.", **slots)
    if is_past:
        return _("You were **#{rank}** of {players}, with {score}.", **slots)
    return _("You are **#{rank}** of {players}, with {score}.", **slots)


def stats(
    figures: Stats,
    chips: ChipName,
    games: Collection[GameWords],
    chart: bytes | None,
    other_badges: Mapping[str, Badge] = MappingProxyType({}),
) -> Message:
    player, balances, expected = figures.player, figures.balances, round(figures.expected)
    net = number(player.net, signed=True)
    lines = [
        _("{player} has **{chips}**, stakes included.", player=bold(player.name), chips=chips(player.chips)),
        _("Wagered: **{amount}**", amount=player.wagered),
        _("Won: **{amount}**, for a net of **{net}**", amount=player.won, net=net),
        _("Best win: **{amount}**", amount=player.best_win),
        *(line for words in games for line in words.records(player)),
        _(
            "Luck: **{luck}**, against an expected net of {expected}",
            luck=number(player.net - expected, signed=True),
            expected=number(expected, signed=True),
        ),
    ]
    attachments: tuple[Attachment, ...] = ()
    if len(balances) > 1:
        course = ngettext(
            "With the last change, the balance went from {first} to {last}, "
            "with a low of {low} and a high of {high}.",
            "Over the last {count} changes, the balance went from {first} to {last}, "
            "with a low of {low} and a high of {high}.",
            len(balances) - 1,
            first=balances[0],
            last=balances[-1],
            low=min(balances),
            high=max(balances),
        )
        lines.append(course)
        attachments = (Attachment("balance.png", chart, _("A chart.") + " " + course),) if chart else ()
    card = Card(title=_("Results"), description="\n".join(lines), colour=GOLD)
    known = dict(other_badges) | {name: badge for words in games for name, badge in words.badges.items()}
    if badges := earned_by(player, known):
        card.sections.append((_("Badges"), "\n".join(badges)))
    return Message("", (card,), attachments=attachments, private=True)
