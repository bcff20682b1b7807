"""Reading `.env`. A line that cannot be read is named by its number, as its text may be a secret."""

import os
import re
from io import StringIO
from pathlib import Path

from dotenv.main import resolve_variables
from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from bot.core.encoding import encoding_of
from bot.settings.errors import SetupError
from bot.settings.model import FIELDS

_HOLDS_A_SETTING = re.compile(rf"(?im)^\s*(?:export\s+)?(?:{'|'.join(FIELDS)})\s*=")


def read_env_file(path: Path) -> dict[str, str]:
    """Each name in capitals, with its value. Without the file, there are none."""
    if not path.is_file():
        misnamed = path.with_name(f"{path.name}.txt")
        if misnamed.is_file():
            raise SetupError(
                f"There is no {path}, but there is {misnamed}, which is not read. Rename it to {path.name}. "
                "Windows hides the .txt until you turn on File name extensions in Explorer."
            )
        return {}
    pairs: list[tuple[str, str | None]] = []
    for binding in parse_stream(StringIO(_text_of(path))):
        if fault := _fault_in(binding) or _unset_in(binding, {*os.environ, *dict(pairs)}):
            raise SetupError(f"Line {_line_of(binding)} of {path} {fault}")
        if binding.key is not None:
            pairs.append((binding.key, _value_of(binding)))
    return {name.upper(): value or "" for name, value in resolve_variables(pairs, override=True).items()}


def _text_of(path: Path) -> str:
    try:
        return path.read_text(encoding_of(path.read_bytes()))
    except UnicodeError as error:
        raise SetupError(f"{path} cannot be read: {error}. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}. Let this user read it.") from None


def _fault_in(binding: Binding) -> str | None:
    if binding.error:
        return "cannot be read. Write it as NAME=value, and close any quote that it opens."
    if binding.key is None:
        return None
    if binding.value is None:
        # To Docker, a name alone means the environment's value.
        is_name = binding.key in os.environ or binding.key in FIELDS
        return None if is_name else "has no `=`. Write it as NAME=value on one line, or start it with #."
    _, line_break, swallowed = binding.original.string.strip().partition("\n")
    if line_break and (binding.key.upper() in FIELDS or _HOLDS_A_SETTING.search(swallowed)):
        return "opens a quote that it does not close. Close it on the same line."
    return None


def _unset_in(binding: Binding, known: set[str]) -> str | None:
    """The parser would put nothing in place of `${NAME}`, and so name another database."""
    if (binding.key or "").upper() != "CROUPIER_DATABASE":
        return None
    variables = [part for part in parse_variables(binding.value or "") if isinstance(part, Variable)]
    if any(variable.default is None and variable.name not in known for variable in variables):
        return "has a ${NAME} that is not set. Set it above that line, or write the value out."
    return None


def _line_of(binding: Binding) -> int:
    """The parser counts from the blank lines that come first."""
    text = binding.original.string
    return binding.original.line + text.removesuffix(text.lstrip()).count("\n")


def _value_of(binding: Binding) -> str | None:
    r"""In quotes, the parser would take the `\n` of `C:\new` for a line break. Doubled ones are escapes."""
    typed = binding.original.string
    is_quoted = typed.partition("=")[2].lstrip().startswith(('"', "'"))
    if is_quoted and re.search(r"\\[^\"']", typed.replace("\\\\", "")):
        return next(parse_stream(StringIO(typed.replace("\\", "\\\\")))).value or binding.value
    return binding.value
