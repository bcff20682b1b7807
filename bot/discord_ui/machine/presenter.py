"""Answering at a machine: one message, with its picture if that is ready in time."""

from dataclasses import replace
from functools import partial

from bot.discord_ui.actors import channel_of
from bot.discord_ui.dispatcher import Answer, Dispatcher
from bot.discord_ui.reply import Source
from bot.discord_ui.table.announcer import Announcer
from bot.discord_ui.table.painter import Painter
from bot.discord_ui.table.sender import Sender
from bot.service.commands import Play, ShowMachine
from bot.service.requests import Refused
from bot.service.views import TableView
from bot.service.workers.priority_queue import Priority
from bot.text.machine.panel import panel, picture
from bot.text.machine.words import MachineWords
from bot.text.message import Message, Picture, SlipTag
from bot.text.table.game_words import chips_at
from bot.text.table.slip import with_way_back

PATIENCE_SECONDS = 1.5
"""How long an answer waits for its picture. The rest of Discord's 3 s is for the upload."""


class MachinePresenter:
    def __init__(
        self, *, dispatcher: Dispatcher, painter: Painter, sender: Sender, announcer: Announcer
    ) -> None:
        self._dispatcher, self._painter = dispatcher, painter
        self._sender, self._announcer = sender, announcer

    async def show(self, source: Source, words: MachineWords) -> Answer:
        outcome = await self._dispatcher.submit(source, ShowMachine(words.game.name))
        if isinstance(outcome, Refused):
            return outcome
        return [await self._with_picture(panel(outcome.value, words), outcome.value, words)]

    async def play(
        self, source: Source, words: MachineWords, play: Play, *, in_place: bool = False
    ) -> Answer:
        """Pull a machine. With `in_place`, the result replaces the message whose button was pressed."""
        outcome = await self._dispatcher.submit(source, play)
        if isinstance(outcome, Refused):
            refused = replace(outcome, command=play.command)
            if refused.view is None:
                return await self._dispatcher.as_slip(source, refused)
            return [self._refusal(refused, refused.view)]
        view, plain = outcome.value, panel(outcome.value, words)
        then = partial(self._after_pull, source, view, plain)
        return [replace(await self._with_picture(plain, view, words), in_place=in_place, then=then)]

    async def _with_picture(self, message: Message, view: TableView, words: MachineWords) -> Message:
        pending = picture(view, words) if self._sender.can_attach(view.key) else None
        drawn = await self._painter.draw(pending, Priority.NORMAL, PATIENCE_SECONDS) if pending else None
        if drawn is None or message.panel is None:
            return message
        shown = message.panel._replace(picture=Picture(drawn.name, drawn.alt))
        return replace(message, panel=shown, attachments=(drawn,))

    async def _after_pull(
        self, source: Source, view: TableView, result: Message, message_id: int | None
    ) -> None:
        # The chips have moved, so the result must be told even if its interaction has lapsed.
        if message_id is None and channel_of(source).can_post:
            self._announcer.post(view.key, result)
        await self._dispatcher.drop_refusal(source)

    def _refusal(self, refused: Refused, view: TableView) -> Message:
        said = with_way_back(self._dispatcher.phrasebook.message(refused, chips_at(view)), refused.code, view)
        return replace(said, in_place=True, slip=SlipTag(view.key.game, is_refusal=True))
