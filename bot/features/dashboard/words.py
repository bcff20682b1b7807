"""The way to the dashboard, in Discord."""

from bot.language import _
from bot.text.message import Button


def link_button(url: str) -> Button:
    """Only a private message may have this."""
    return Button(_("Open the dashboard"), (), url=url)
