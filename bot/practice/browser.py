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
        click.echo(f"The practice room is open at {chat.url}\nPress Ctrl+C to close it.")
        if _has_display():
            await asyncio.to_thread(webbrowser.open, chat.url)
        await chat.wait_closed()


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
