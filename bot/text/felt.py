"""The web felt in words: the way to it, and Discord's markdown as plain text for its page."""

import re

from markdown_it import MarkdownIt

from bot.core.settings import SERVER_EMOJI
from bot.service.wallets.sessions import LINK_SECONDS
from bot.text.formatting import counted
from bot.text.message import Button, Message, Style

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "escape"])
_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))


def felt_button(game: str) -> Button:
    return Button("Open the felt", (game, "felt"), Style.PRIMARY)


def felt_link(game: str, url: str, *, has_activity: bool) -> Message:
    inside = [Button("Play inside Discord", (game, "activity"), Style.PRIMARY)] if has_activity else []
    return Message(
        f"Here is your place at this channel's {game} table. The link works once, within "
        f"{counted(LINK_SECONDS // 60, 'minute')}. Keep it to yourself: it plays with your chips.",
        rows=([Button("Go to the felt", (), url=url), *inside],),
        private=True,
    )


def felt_offer(game: str) -> Message:
    """For a mention, whose answer everyone sees."""
    return Message("Press this for a link of your own.", rows=([felt_button(game)],))


def as_text(markdown: str, now: float) -> str:
    """What a reader would see of one of the bot's own lines. Names in it have been through `plain`."""
    text = SERVER_EMOJI.sub(r"\g<name>", markdown.removeprefix("-# "))
    text = re.sub(r"<t:([0-9]+):R>", lambda match: _relative(int(match[1]) - now), text)
    text = re.sub(r"<#[0-9]+>(?:(?:,| or) <#[0-9]+>)*", "another channel", text)
    [line] = _MARKDOWN.parseInline(text)
    return "".join(f"“{t.content}”" if t.type == "code_inline" else t.content for t in line.children or ())


def _relative(seconds: float) -> str:
    for unit, size in _UNITS:
        if abs(seconds) >= size:
            span = counted(round(abs(seconds) / size), unit)
            return f"in {span}" if seconds > 0 else f"{span} ago"
    return "just now"
