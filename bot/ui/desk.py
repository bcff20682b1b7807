"""The front desk: every command and press comes through here, and leaves with an answer and a log line."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import discord
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.metrics import Metrics
from bot.service.clock import Clock
from bot.service.reports import Caller
from bot.store.records import Place
from bot.ui import suggestions
from bot.ui.callers import caller_of, user_of
from bot.ui.controls import STALE_BUTTON, route_of
from bot.ui.delivery import SEND_FAILURES, Bars
from bot.ui.door import Admission, Door
from bot.ui.notes import Note
from bot.ui.outcomes import Flood, Outcome, Verdict, explain, record
from bot.ui.reply import Reply, Source, interaction_of
from bot.ui.slips import Slips
from bot.ui.table.crier import Crier

log = logging.getLogger(__name__)

DEFER_SECONDS = 2
BUSY_AT = 20
"""With more answers than this in hand, old slips are not tidied away."""

Work = Callable[[Caller], Awaitable[Sequence[Note]]]
PressHandler = Callable[[discord.Interaction, Sequence[str], Caller], Awaitable[Sequence[Note]]]
"""Takes the press, the rest of the button's route, and who pressed it."""

TOO_FAST = "You are going too fast, so that did nothing, and nor will more of it. Wait a moment."


class Desk:
    def __init__(
        self,
        clock: Clock,
        chip_name: Callable[[int], Awaitable[str]],
        door: Door,
        bars: Bars,
        crier: Crier,
        metrics: Metrics,
    ) -> None:
        self._crier, self._metrics = crier, metrics
        self._clock, self._chip_name, self._door, self._bars = clock, chip_name, door, bars
        self.slips = Slips(clock, lambda: len(self._serving) > BUSY_AT)
        self._handlers: dict[str, PressHandler] = {}
        self._serving: set[asyncio.Future[None]] = set()

    async def admits(self, source: Source) -> bool:
        """Whether to go on with an event. If not, it has had what answer it gets."""
        interaction = interaction_of(source)
        event_id = interaction.id if interaction else source.message.id  # type: ignore[union-attr]
        match self._door.admit(event_id, user_of(source).id):
            case Admission.ADMITTED:
                return True
            case Admission.WARNED:
                await self.turn_down(source, Flood(TOO_FAST))
            case Admission.IGNORED:
                self._metrics.refusals.labels("flood").inc()
        return False

    def route(self, name: str, handler: PressHandler) -> None:
        """Send the presses of every button whose route starts with `name` to a handler."""
        self._handlers[name] = handler

    async def press(self, bot: commands.Bot, interaction: discord.Interaction) -> None:
        """Answer a button, a menu or a form."""
        name, *arguments = route_of(interaction) or [""]
        if name in (suggestions.ROUTE, suggestions.TABLE_ROUTE):
            try:
                await suggestions.follow(bot, interaction, self._clock.now())
            except Exception as error:  # noqa: BLE001 - explained and logged below
                await self.turn_down(interaction, error)
        elif name in self._handlers:
            await self.serve(interaction, partial(self._handlers[name], interaction, arguments))
        else:
            await self.turn_down(interaction, Refusal(STALE_BUTTON))

    async def turn_down(self, source: Source, error: Exception) -> None:
        """Answer for an error that came up before a command's own code could run."""

        async def fail(_: Caller) -> Sequence[Note]:
            raise error

        await self.serve(source, fail)

    async def serve(self, source: Source, work: Work) -> None:
        """Do the work and send its notes, or say why not."""
        served = asyncio.get_running_loop().create_future()
        user_id = user_of(source).id
        self._serving.add(served)
        self._door.in_hand[user_id] += 1
        try:
            await self._serve(source, work)
        finally:
            self._door.leave(user_id)
            self._serving.remove(served)
            served.set_result(None)

    async def finish(self) -> None:
        """Wait for the answers that are on their way out."""
        if self._serving:
            await asyncio.wait(self._serving)

    async def _serve(self, source: Source, work: Work) -> None:
        started, reply, action = time.perf_counter(), Reply(source, self.slips, self._bars), _name_of(source)
        alarm = self._clock.call_at(self._clock.now() + DEFER_SECONDS, partial(_deliver, action, reply.defer))
        failure = None
        try:
            notes = await work(caller_of(source))
            verdict = Verdict.REFUSED if any(note.refusal for note in notes) else Verdict.DONE
        except Exception as error:  # noqa: BLE001 - this is the one error handler
            failure = error
            verdict, notes = explain(action, error)
        finally:
            alarm.cancel()
        chip_name = await self._chip_name(source.guild.id if source.guild else 0)
        for note in notes:
            worded = note.in_currency(chip_name)
            worded = suggestions.with_suggestions(worded, source) if note.refusal else worded
            if not await _deliver(action, partial(reply.send, worded)) and self._tell_channel(source, note):
                continue
            if note.then:
                note.then()
        record(
            Outcome(action, verdict, time.perf_counter() - started),
            self._kind_of(action),
            failure,
            self._metrics,
        )

    def _tell_channel(self, source: Source, note: Note) -> bool:
        """The interaction may have lapsed, but what happened at the table must still be told."""
        interaction = interaction_of(source)
        if note.private or not (interaction and interaction.guild_id and interaction.channel_id):
            return False

        async def compose() -> Note:
            return note

        self._crier.cry(
            Place(interaction.guild_id, interaction.channel_id, ""), compose, note.then or _nothing
        )
        return True

    def _kind_of(self, action: str) -> str:
        """A press by its handler alone, as the rest of its route can hold an ID. Labels must be few."""
        if not action.startswith("press "):
            return action
        handler = action.split(" ")[1]
        return f"press {handler}" if handler in self._handlers else "press"


def _name_of(source: Source) -> str:
    if source.command is not None:
        return f"/{source.command.qualified_name}"
    if isinstance(source, discord.Interaction):
        return "press " + " ".join(route_of(source)[:2])
    return "mention"


async def _deliver(action: str, send: Callable[[], Awaitable[None]]) -> bool:
    try:
        await send()
    except SEND_FAILURES as error:
        log.warning("The answer to %s was not delivered: %s", action, error)
        return False
    return True


def _nothing() -> None:
    pass
