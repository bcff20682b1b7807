"""Showing what happens at a table: a result or a slip, and then the live message."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.core.events import Ended, Ending, Played
from bot.discord_ui.actors import event_id_of
from bot.discord_ui.dispatcher import Answer, Dispatcher
from bot.discord_ui.reply import Source
from bot.discord_ui.table.announcer import Announcer
from bot.discord_ui.table.live_messages import LiveMessages
from bot.discord_ui.table.sender import Sender
from bot.discord_ui.table.slip_refresher import SlipRefresher
from bot.service.commands import Play
from bot.service.events import CasinoEvent, TableChanged
from bot.service.requests import Refused
from bot.service.views import TableView
from bot.text.formatting import fit
from bot.text.message import CONTENT_LIMIT, Message, SlipTag
from bot.text.table.game_words import GameWords, chips_at
from bot.text.table.live_message import TABLE_IS_BELOW, live_message, no_table
from bot.text.table.narration import narrate
from bot.text.table.result import played_in, result_message
from bot.text.table.slip import slip_message, slip_owner, with_way_back

_MOST_ANSWERING = 20_000


class TablePresenter:
    def __init__(
        self,
        *,
        words: Mapping[str, GameWords],
        dispatcher: Dispatcher,
        live_messages: LiveMessages,
        sender: Sender,
        announcer: Announcer,
        slips: SlipRefresher,
    ) -> None:
        self.words, self._dispatcher, self._live_messages = words, dispatcher, live_messages
        self._sender, self._announcer, self._slips = sender, announcer, slips
        self._answering: LRUCache[str | None, None] = LRUCache(_MOST_ANSWERING)
        """The latest requests whose own answer tells the channel what they did."""

    async def on_event(self, event: CasinoEvent) -> None:
        """Tell a channel of a change that came from elsewhere, such as a timer or another front end."""
        if not isinstance(event, TableChanged) or event.action_id in self._answering:
            return
        view = event.view
        if any(isinstance(told, Ended) and told.why is Ending.ABANDONED for told in view.events):
            return
        if _is_result(view):
            self._announcer.post(view.key, partial(self._result, view), partial(self._update_live, view))
        else:
            self._update_live(view)

    def will_answer(self, source: Source) -> None:
        """Call this before submitting a command whose tables are then shown with `answer`."""
        self._answering[event_id_of(source)] = None

    async def play(self, source: Source, play: Play, *, tapped: bool = False) -> Answer:
        self.will_answer(source)
        outcome = await self._dispatcher.submit(source, play)
        if not isinstance(outcome, Refused):
            return [await self.answer(outcome.value)]
        if (view := outcome.view) is None:
            return outcome
        message = with_way_back(
            self._dispatcher.phrasebook.message(outcome, chips_at(view)), outcome.code, view
        )
        if view.events:
            message = replace(message, then=partial(self._update_live, view))
        return [self._refusal_of_tap(source, message, view) if tapped else message]

    async def answer(self, view: TableView) -> Message:
        """The answer to whoever acted. Sending it brings the live message up to date."""
        message = await self._result(view.seen_by(None)) if _is_result(view) else self.slip(view)
        return replace(message, then=partial(self._update_live, view))

    def slip(self, view: TableView, *, reuse: bool = True) -> Message:
        under = self._live_messages.message_id(view.key)
        return slip_message(view, self.words[view.key.game], under, reuse=reuse)

    def show(self, view: TableView, *, can_post: bool) -> Message:
        """Move the live message to the bottom, or if the bot cannot post, show it in private."""
        if view.table_id is None:
            return no_table(view.key.game)
        if not can_post:
            onlooker = replace(view.seen_by(None), actor=None)
            return replace(live_message(onlooker, self.words[view.key.game], ()), private=True)
        return replace(TABLE_IS_BELOW, then=partial(self._live_messages.touch, view.key, move=True))

    def _refusal_of_tap(self, source: Source, message: Message, view: TableView) -> Message:
        """It goes on the slip that was tapped, or else replaces the last refusal."""
        if not (source.message and source.message.flags.ephemeral):
            assert view.actor is not None
            owner = "refusal", slip_owner(view.key, view.players[view.actor])
            return replace(message, slip=SlipTag(owner, None, reuse=False))
        slip = self.slip(replace(view, events=()))
        text = fit([message.text, slip.text], CONTENT_LIMIT)
        return replace(message, text=text, rows=(*message.rows, *slip.rows), in_place=True, slip=slip.slip)

    async def _result(self, view: TableView) -> Message:
        words, played = self.words[view.key.game], played_in(view)
        picture = words.result_picture(played, view) if played else None
        return await self._sender.illustrate(view.key, result_message(view, words), picture)

    def _update_live(self, view: TableView) -> None:
        words, result, turn = self.words[view.key.game], _is_result(view), view.table.turn
        news = (
            []
            if result
            else [line for e in view.events if e.is_news for line in narrate(e, view.seen_by(None), words)]
        )
        calls = words.turn_began(view) and turn != view.actor and len(view.table.active_seats) > 1
        self._live_messages.touch(view.key, news, move=result, ping=turn if calls else None)
        self._slips.follow(view)


def _is_result(view: TableView) -> bool:
    return any(isinstance(event, Played | Ended) for event in view.events)
