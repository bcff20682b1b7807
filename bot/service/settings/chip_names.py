"""What a server may call its chips."""

from bot.core.parsing.names import fold
from bot.core.refusal import Refusal
from bot.core.settings import CHIP_SINGULAR, SERVER_EMOJI, GuildSettings, Setting

_LONGEST = 20
_PUNCTUATION = " -'&+!\N{ZERO WIDTH JOINER}"
"""The punctuation that cannot make markdown, a link or a mention. The joiner is part of many emoji."""


def read_chip_name(setting: Setting[str], typed: str) -> str:
    text = " ".join(typed.split())
    if fold(text) in ("default", setting.unset):
        return setting.default
    if not (SERVER_EMOJI.fullmatch(text) or _is_name(text)):
        raise Refusal("bad_chip_name", name=setting.name, most=_LONGEST)
    return text


def _is_name(text: str) -> bool:
    # A name follows an amount, so it must not look like more of the number.
    if not 0 < len(text) <= _LONGEST or text[0].isdigit() or text[0] in _PUNCTUATION:
        return False
    return all(c.isalnum() or c in f"${_PUNCTUATION}" or (c.isprintable() and not c.isascii()) for c in text)


def singular_after(settings: GuildSettings, name: str) -> str:
    """Return the chips' singular if it still fits once they have this name, or else an empty one."""
    one = fold(settings.chip_singular)
    fits = fold(name) in (fold(settings.chip_name), f"{one}s", f"{one}es")
    return settings.chip_singular if fits else CHIP_SINGULAR.default
