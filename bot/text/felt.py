"""The web felt in words: the way to it, and Discord's markdown as plain text for its page."""

import re

from babel.dates import format_timedelta

from bot.core.settings import SERVER_EMOJI
from bot.language import _, current, game_label, ngettext
from bot.service.wallets.sessions import LINK_SECONDS
from bot.text.message import Button, Message, Style

_MARKUP = re.compile(r"\\(?P<escaped>\W|_)|`(?P<code>[^`]+)`|\*+")
"""All the markdown that the bot writes. A full parser would take longer than the bet whose news it reads."""
_CHANNELS = re.compile(r"<#[0-9]+>(?:(?:,| \w+) <#[0-9]+>)*")
"""A channel's mention, or a list of them. The page cannot name a channel."""
_COMMAND_ADVICE = re.compile(r"(?<=[.!?]) [^.!?]*`/[^`]+`[^.!?]*[.!?]")
"""A sentence that names a command, and follows another sentence."""


def felt_button(game: str) -> Button:
    return Button(_("Open the felt"), (game, "felt"), Style.PRIMARY)


def felt_link(game: str, url: str, *, has_activity: bool) -> Message:
    inside = [Button(_("Play inside Discord"), (game, "activity"), Style.PRIMARY)] if has_activity else []
    return Message(
        ngettext(
            "Here is your place at this channel's {game} table. The link works once, within "
            "{count} minute. Keep it to yourself: it plays with your chips.",
            "Here is your place at this channel's {game} table. The link works once, within "
            "{count} minutes. Keep it to yourself: it plays with your chips.",
            LINK_SECONDS // 60,
            game=game_label(game),
        ),
        rows=([Button(_("Go to the felt"), (), url=url), *inside],),
        private=True,
    )


def felt_offer(game: str) -> Message:
    """Answer a mention with a button. Everyone sees that answer, so it must hold no link."""
    return Message(_("Press this for a link of your own."), rows=([felt_button(game)],))


def as_text(markdown: str, now: float) -> str:
    """Turn one of the bot's own lines into plain text. Names in it must have been through `plain`."""
    text = SERVER_EMOJI.sub(r"\g<name>", markdown.removeprefix("-# "))
    text = re.sub(r"<t:([0-9]+):R>", lambda match: _relative(int(match[1]) - now), text)
    text = _CHANNELS.sub(lambda _found: _("another channel"), text)
    return _MARKUP.sub(_unmarked, text)


def without_commands(markdown: str) -> str:
    """Drop a line's advice to use a command, since nothing can be typed on the felt."""
    return _COMMAND_ADVICE.sub("", markdown)


def _unmarked(markup: re.Match[str]) -> str:
    return _("“{typed}”", typed=markup["code"]) if markup["code"] else markup["escaped"] or ""


def _relative(seconds: float) -> str:
    if abs(seconds) < 1:
        return _("just now")
    return format_timedelta(round(seconds), threshold=1, add_direction=True, locale=current().locale)
