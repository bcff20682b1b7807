"""From a report on a table to all that is said of it: a result or a slip, then the live message."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import discord

from bot.core.copying import changed
from bot.core.events import Ended, Played
from bot.service.reports import Report
from bot.ui.controls import Button
from bot.ui.notes import CONTENT_LIMIT, Note, SlipTag
from bot.ui.table.boards import Boards
from bot.ui.table.courier import Courier
from bot.ui.table.crier import Crier
from bot.ui.table.live import live_note
from bot.ui.table.narration import narrate
from bot.ui.table.results import played_in, result_note
from bot.ui.table.slip import refusal_note, slip_note, slip_owner
from bot.ui.table.slip_keeper import SlipKeeper
from bot.ui.text import fit
from bot.ui.views.base import GameView


class TableHost:
    def __init__(
        self, views: Mapping[str, GameView], boards: Boards, courier: Courier, crier: Crier, slips: SlipKeeper
    ) -> None:
        self._slips = slips
        self.views, self.boards, self._courier, self._crier = views, boards, courier, crier

    async def answer(self, report: Report) -> list[Note]:
        """The answer to whoever acted. Sending it brings the live message up to date."""
        if report.refusal:
            note = refusal_note(report, report.refusal)
        elif _is_result(report):
            note = await self._result(report)
        else:
            note = self.slip(report)
        moved = report.refusal is None or report.events
        return [changed(note, then=partial(self._update_board, report)) if moved else note]

    def slip(self, report: Report, *, reuse: bool = True) -> Note:
        under = self.boards.message_id(report.place)
        return slip_note(report, self.views[report.place.game], under, reuse=reuse)

    def show(self, report: Report, *, can_post: bool) -> Note:
        """Move the live message to the bottom, or if the bot cannot post, show it in private."""
        game, view = report.place.game, self.views[report.place.game]
        if report.table_id is None:
            join = Button("Join", (game, "join"), discord.ButtonStyle.primary)
            return Note(
                f"No {game} table is open here. Press **Join**, or bet, to open one.",
                rows=([join],),
                private=True,
            )
        if not can_post:
            return replace(live_note(report, view, ()), private=True)
        return Note(
            "The table is below.", private=True, then=partial(self.boards.touch, report.place, move=True)
        )

    async def answer_tap(self, report: Report, *, on_slip: bool) -> list[Note]:
        """As `answer`, but a refusal goes on the slip that was tapped, or replaces the last one."""
        [note] = await self.answer(report)
        if note.refusal is None:
            return [note]
        if not on_slip:
            assert report.actor is not None
            return [
                replace(
                    note,
                    slip=SlipTag(
                        ("refusal", slip_owner(report.place, report.players[report.actor])), None, reuse=False
                    ),
                )
            ]
        slip = self.slip(replace(report, events=()))
        text = fit([note.text, slip.text], CONTENT_LIMIT)
        return [replace(note, text=text, rows=(*note.rows, *slip.rows), in_place=True, slip=slip.slip)]

    async def announce(self, report: Report) -> None:
        if _is_result(report):
            self._crier.cry(report.place, partial(self._result, report), partial(self._update_board, report))
        else:
            self._update_board(report)

    async def _result(self, report: Report) -> Note:
        view, played = self.views[report.place.game], played_in(report)
        note = result_note(report, view)
        return (
            await self._courier.illustrate(report.place, note, view.result_sketch(played, report))
            if played
            else note
        )

    def _update_board(self, report: Report) -> None:
        view, result = self.views[report.place.game], _is_result(report)
        news = (
            [] if result else [line for e in report.events if e.is_news for line in narrate(e, report, view)]
        )
        turn = report.table.turn
        calls = view.turn_began(report) and turn != report.actor and len(report.table.active_seats) > 1
        self.boards.touch(report.place, news, move=result, ping=turn if calls else None)
        self._slips.follow(report)


def _is_result(report: Report) -> bool:
    return any(isinstance(event, Played | Ended) for event in report.events)
