"""How far each player has come in each game's lessons."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import orjson

from bot.core.actions import Command
from bot.core.copying import replace
from bot.core.lessons import Lesson, Progress, Pupil, after_result, next_lessons
from bot.core.table import Seat, Table
from bot.service.views import TableView
from bot.store.records import Player
from bot.store.unit_of_work import UnitOfWork


def progress_of(player: Player) -> Mapping[str, Progress]:
    """Return a player's progress in each game, by the game's name."""
    return _read(player.coaching)


def lessons_for(view: TableView, seat: Seat[Any]) -> list[Lesson]:
    """Return what the seat's player should be told now. None of it leads to a refusal."""

    def accepts(command: Command) -> bool:
        own = replace(view, actor=seat.account)
        return own.preview(own.with_chip(command)) is not None

    progress = progress_of(view.players[seat.account]).get(view.game.name, {})
    return next_lessons(
        view.game.lessons, progress, Pupil(view.table, seat, view.funds(seat.account)), accepts
    )


def record_lessons(
    unit: UnitOfWork, before: TableView, table: Table[Any], players: dict[int, Player]
) -> None:
    """Note what a result has taught. Only results count, so a bet costs nothing more."""
    game, seats = before.game, {seat.account: seat for seat in table.seats}
    for seat in before.table.active_seats:
        player, after = players[seat.account], seats.get(seat.account, seat)
        games = progress_of(player)
        known = games.get(game.name, {})
        learnt = after_result(
            game.lessons,
            known,
            Pupil(before.table, seat, before.table.funds(seat, before.players[seat.account].balance)),
            Pupil(table, after, table.funds(after, player.balance)),
        )
        if learnt != known:
            stored = orjson.dumps({**games, game.name: learnt}, option=orjson.OPT_SORT_KEYS)
            players[seat.account] = unit.amend(player, coaching=stored.decode())


@lru_cache(maxsize=4_096)
def _read(stored: str) -> Mapping[str, Progress]:
    games: dict[str, Progress] = orjson.loads(stored)
    return games
