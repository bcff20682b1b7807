"""The practice room in a browser."""

import asyncio
import logging
import os
import sys
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import click
import simcord

from bot.discord_ui.payloads import to_send
from bot.practice.room import Room
from bot.text.guide import guide

TICK_SECONDS = 0.25

_TOPIC = "Type / for commands, or press a button. Switch player under “Viewing as”."


class _Flusher(logging.Handler):
    """Brings the table's card up to date as part of each action.

    The page redraws when an action ends, and a refresh after that can reject the next click.
    """

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room = room

    def emit(self, record: logging.LogRecord) -> None:
        if hasattr(record, "outcome"):
            self._flushing = asyncio.create_task(self._room.bot.cards.flush())


async def play_in_browser(room: Room) -> None:
    """Serve the room until the page ends the session, or the user interrupts."""
    async with open_page(room) as preview:
        click.echo(f"The practice room is open at {preview.url}\nPress Ctrl+C to close it.")
        if _has_display():
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


@asynccontextmanager
async def open_page(room: Room, *, welcome: bool = True) -> AsyncIterator[simcord.Preview]:
    """Serve the room's channel on loopback, with its clock running."""
    room.env.backend.edit_channel(room.channel.id, {"topic": _TOPIC})
    if welcome:
        await room.bot.get_partial_messageable(room.channel.id).send(
            **to_send(guide(room.bot.words.values()))
        )
    viewers = list(room.server.members.values())
    async with room.env.preview(room.channel, viewers=viewers, layout="channel") as preview:
        log, flusher = logging.getLogger("bot"), _Flusher(room)
        log.addHandler(flusher)
        ticking = asyncio.create_task(_keep_time(room, preview))
        try:
            yield preview
        finally:
            ticking.cancel()
            log.removeHandler(flusher)


async def _keep_time(room: Room, preview: simcord.Preview) -> None:
    """Move the room's clock with the real one, and show what timers send."""
    then, stale = time.monotonic(), False
    requests = room.env.http_requests
    while True:
        await asyncio.sleep(TICK_SECONDS)
        passed, then = time.monotonic() - then, time.monotonic()
        requests.clear()
        await room.clock.advance(passed)
        stale |= any(request.path.startswith(("/channels/", "/webhooks/")) for request in requests)
        if stale:
            with suppress(simcord.SetupError):  # A click is in hand: the next tick tries again.
                await preview.refresh()
                stale = False
        for problem in room.witness.take()[1]:
            click.echo(problem, err=True)


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
