"""The practice room in a browser."""

import asyncio
import os
import sys
import time
import webbrowser
from contextlib import suppress

import click
import simcord

from bot.practice.room import Room

TICK_SECONDS = 0.25

_TOPIC = "Type / for commands, such as /roulette join. Switch player under “Viewing as”."


async def play_in_browser(room: Room) -> None:
    """Serve the room on loopback until the page ends the session, or the user interrupts."""
    room.env.backend.edit_channel(room.channel.id, {"topic": _TOPIC})
    viewers = list(room.server.members.values())
    async with room.env.preview(room.channel, viewers=viewers, layout="channel") as preview:
        click.echo(f"The practice room is open at {preview.url}\nPress Ctrl+C to close it.")
        if _has_display():
            await asyncio.to_thread(webbrowser.open, preview.url)
        ticking = asyncio.create_task(keep_time(room, preview))
        try:
            await preview.wait_closed()
        finally:
            ticking.cancel()


async def keep_time(room: Room, preview: simcord.Preview) -> None:
    """Move the room's clock with the real one, and show what timers send."""
    then, stale = time.monotonic(), False
    requests = room.env.http_requests
    while True:
        await asyncio.sleep(TICK_SECONDS)
        passed, then = time.monotonic() - then, time.monotonic()
        await room.clock.advance(passed)
        # The page shows an interaction's answer by itself, and a needless refresh can reject a click.
        stale |= any(request.path.startswith("/channels/") for request in requests)
        requests.clear()
        if stale:
            with suppress(simcord.SetupError):  # A click is in hand: the next tick tries again.
                await preview.refresh()
                stale = False
        for problem in room.witness.take()[1]:
            click.echo(problem, err=True)


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
