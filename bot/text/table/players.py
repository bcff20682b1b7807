"""The players at a table: a few on the card, and all of them in pages."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from bot.core.refusal import Refusal
from bot.core.table import Seat
from bot.language import _, ngettext, pgettext
from bot.service.views import TableView
from bot.text.formatting import fit
from bot.text.message import SLATE, Button, Card, Message, Route, Row
from bot.text.table.game_words import GameWords, chips_of, who
from bot.text.table.narration import stakes
from bot.text.table.pictures import seat_mark

PAGE = 10
SHOWN = 4
_BETS_SHOWN = 4
"""How many bets the card lists, shared among its players."""


def is_crowded(view: TableView) -> bool:
    return len(view.table.seats) > SHOWN


def summary(view: TableView, words: GameWords, told: Collection[int]) -> dict[int | None, str]:
    """Write a line for each player whose chips a result has not just `told`, by account.

    A crowd has lines for a few players, and then its totals.
    """
    seats = view.table.seats
    if not is_crowded(view):
        untold = (seat for seat in seats if not (seat.active and seat.account in told))
        return {seat.account: _row(view, words, seat, _bets_each(view)) for seat in untold}
    if told:
        return {}
    leaders = sorted(seats, key=lambda s: (s.account != view.table.turn, not s.active, -s.staked))[
        : SHOWN - 1
    ]
    staked = sum(seat.staked for seat in seats)
    rest = more_players(len(seats) - len(leaders))
    totals = rest + " " + _("{total} at stake in all.", total=staked) if staked else rest
    return {**{seat.account: _row(view, words, seat, 1) for seat in leaders}, None: totals}


def more_players(count: int) -> str:
    return ngettext("… and {count} more player.", "… and {count} more players.", count)


def players_page(view: TableView, words: GameWords, page: int) -> Message:
    if view.table_id is None:
        raise Refusal("game_over", game=view.key.game)
    seats, rows = paged(view.table.seats, page, lambda number: (words.game.name, "players", number))
    heading = ngettext(
        "**Players: {count} active**", "**Players: {count} active**", len(view.table.active_seats)
    )
    text = fit([heading, *(_row(view, words, seat, room=3_000 // len(seats) - 80) for seat in seats)], 4_000)
    return Message("", (Card(description=text, colour=SLATE),), rows=rows, private=True, in_place=True)


def paged(
    items: Sequence[Any], page: int, route: Callable[[int], Route]
) -> tuple[Sequence[Any], tuple[Row, ...]]:
    """Return one page of the items, and the buttons that turn it."""
    pages = max(1, -(-len(items) // PAGE))
    page = min(max(page, 0), pages - 1)
    buttons = (
        Button(_("Previous"), route(page - 1), enabled=page > 0),
        Button(_("{page} of {pages}", page=page + 1, pages=pages), route(page), enabled=False),
        Button(_("Next"), route(page + 1), enabled=page + 1 < pages),
    )
    return items[page * PAGE : (page + 1) * PAGE], (buttons,) if pages > 1 else ()


def _bets_each(view: TableView) -> int:
    return max(1, _BETS_SHOWN // max(1, len(view.table.seats)))


def _row(
    view: TableView, words: GameWords, seat: Seat[Any], most_bets: int | None = None, room: int = 300
) -> str:
    player, wallet = f"{seat_mark(seat.number)} {who(view, seat.account)}", view.funds(seat.account)
    if most_bets is not None and (hands := words.hands(seat)):
        return f"{player} · {hands}"
    facts = [player, chips_of(view, seat, wallet)]
    if not seat.active:
        facts.append(pgettext("seat", "out") if seat.is_out else pgettext("seat", "Inactive"))
    if seat.ready:
        facts.append(pgettext("seat", "ready"))
    if most_bets is not None and len(seat.wagers) > most_bets:
        facts.append(
            ngettext("{total} on {count} bet", "{total} on {count} bets", len(seat.wagers), total=seat.staked)
        )
    elif seat.wagers:
        facts.append(stakes(seat.wagers, words, room))
    return " · ".join(facts)
