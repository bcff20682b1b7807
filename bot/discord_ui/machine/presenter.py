"""Answering at a machine: one message, with its picture if that is ready in time."""

from dataclasses import replace
from functools import partial

from bot.discord_ui.actors import channel_of
from bot.discord_ui.dispatcher import Answer, Dispatcher
from bot.discord_ui.reply import Source, press_of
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
from bot.text.table.slip import slip_owner, with_way_back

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
            return [self._refusal(source, refused, refused.view)] if refused.view else refused
        view, plain = outcome.value, panel(outcome.value, words)
        then = partial(self._post_if_lost, view, plain) if channel_of(source).can_post else None
        return [replace(await self._with_picture(plain, view, words), in_place=in_place, then=then)]

    async def _with_picture(self, message: Message, view: TableView, words: MachineWords) -> Message:
        pending = picture(view, words) if self._sender.can_attach(view.key) else None
        drawn = await self._painter.draw(pending, Priority.NORMAL, PATIENCE_SECONDS) if pending else None
        if drawn is None or message.panel is None:
            return message
        shown = message.panel._replace(picture=Picture(drawn.name, drawn.alt))
        return replace(message, panel=shown, attachments=(drawn,))

    async def _post_if_lost(self, view: TableView, message: Message, message_id: int | None) -> None:
        """The chips have moved, so the result must be told even if its interaction has lapsed."""
        if message_id is None:
            self._announcer.post(view.key, message)

    def _refusal(self, source: Source, refused: Refused, view: TableView) -> Message:
        assert view.actor is not None
        said = with_way_back(self._dispatcher.phrasebook.message(refused, chips_at(view)), refused.code, view)
        if not press_of(source):
            return said
        # The refusals of a player's taps take each other's place.
        return replace(said, slip=SlipTag(("refusal", slip_owner(view.key, view.players[view.actor]))))
