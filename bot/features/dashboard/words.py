"""The way to the dashboard, in Discord."""

from dataclasses import replace

from bot.language import _
from bot.text.message import Button, Message


def with_link(message: Message, url: str) -> Message:
    """Add the link to a private message."""
    assert message.private
    return replace(message, rows=(*message.rows, [Button(_("Open the dashboard"), (), url=url)]))
