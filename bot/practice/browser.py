"""The practice room in a browser."""

import asyncio
import os
import sys
import webbrowser

import click

from bot.practice.chat import open_chat
from bot.practice.room import Room


async def play_in_browser(room: Room) -> None:
    """Serve the room until the user interrupts."""
    async with open_chat(room) as chat:
        address = room.lobby.address(room.members[0], next(iter(room.bot.words)))
        click.echo(f"The practice room is open at {address}\nPress Ctrl+C to close it.")
        if _has_display():
            await asyncio.to_thread(webbrowser.open, address)
        await chat.wait_closed()


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
