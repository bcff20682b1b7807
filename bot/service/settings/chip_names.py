"""What a server may call its chips."""

from bot.core.parsing.names import fold
from bot.core.refusal import Refusal
from bot.core.settings import SERVER_EMOJI, GuildSettings, Setting

CHIP_NAME = Setting("chip_name", GuildSettings.chip_name)
CHIP_SINGULAR = Setting("chip_singular", GuildSettings.chip_singular, unset="none")

_LONGEST = 20
_PUNCTUATION = " -'&+!\N{ZERO WIDTH JOINER}"
"""None of it can make markdown, a link or a mention. The joiner is part of many emoji."""


def read_chip_name(setting: Setting[str], typed: str) -> str:
    text = " ".join(typed.split())
    if fold(text) in ("default", setting.unset):
        return setting.default
    if not (SERVER_EMOJI.fullmatch(text) or _is_name(text)):
        raise Refusal("bad_chip_name", name=setting.name, most=_LONGEST)
    return text


def _is_name(text: str) -> bool:
    # It follows an amount, so it must not begin as if it were more of that.
    if not 0 < len(text) <= _LONGEST or text[0].isdigit() or text[0] in _PUNCTUATION:
        return False
    return all(c.isalnum() or c in f"${_PUNCTUATION}" or (c.isprintable() and not c.isascii()) for c in text)


def singular_after(settings: GuildSettings, name: str) -> str:
    """The singular that is left when the chips get this name: the old one, only if it still fits."""
    one = fold(settings.chip_singular)
    fits = fold(name) in (fold(settings.chip_name), f"{one}s", f"{one}es")
    return settings.chip_singular if fits else ""
