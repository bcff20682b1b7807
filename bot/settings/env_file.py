"""Finding mistakes in `.env`, which pydantic-settings would pass over in silence."""

import os
import re
from collections.abc import Sequence
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from bot.core.encoding import encoding_of
from bot.settings.errors import SetupError
from bot.settings.model import NAMES
from bot.settings.values import bare

_HOLDS_A_SETTING = re.compile(rf"(?im)^\s*(?:export\s+)?(?:{'|'.join(NAMES)})\s*=")


class EnvFile(NamedTuple):
    encoding: str = "utf-8"
    given: Sequence[str] = ()
    """The names that have a value, in capitals."""
    windows_path: str | None = None
    r"""A database's path in quotes, in which the parser would take the `\n` of `C:\new` for a line break."""


def check_env_file(path: Path) -> EnvFile:
    """Raise SetupError for a bad line. It is named by its number, as its text may be a secret."""
    if not path.is_file():
        misnamed = path.with_name(f"{path.name}.txt")
        if misnamed.is_file():
            raise SetupError(
                f"There is no {path}, but there is {misnamed}, which is not read. Rename it to {path.name}. "
                "Windows hides the .txt until you turn on File name extensions in Explorer."
            )
        return EnvFile()
    try:
        encoding = encoding_of(path.read_bytes())
        text = path.read_text(encoding)
    except UnicodeError as error:
        raise SetupError(f"{path} cannot be read: {error}. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}. Let this user read it.") from None
    lines: dict[str, Binding] = {}
    for binding in parse_stream(StringIO(text)):
        if fault := _fault_in(binding) or _unset_in(binding, {*os.environ, *lines}):
            raise SetupError(f"Line {_line_of(binding)} of {path} {fault}")
        lines[binding.key or ""] = binding
    given = {name.upper(): binding for name, binding in lines.items() if bare(binding.value or "")}
    database = given.get("CROUPIER_DATABASE")
    return EnvFile(encoding, list(given), _windows_path(database.original.string) if database else None)


def _fault_in(binding: Binding) -> str | None:
    if binding.error:
        return "cannot be read. Write it as NAME=value, and close any quote that it opens."
    if binding.key is None:
        return None
    if binding.value is None:
        # To Docker, a name alone means the environment's value.
        is_name = binding.key in os.environ or binding.key in NAMES
        return None if is_name else "has no `=`. Write it as NAME=value on one line, or start it with #."
    _, line_break, swallowed = binding.original.string.strip().partition("\n")
    if line_break and (binding.key.upper() in NAMES or _HOLDS_A_SETTING.search(swallowed)):
        return "opens a quote that it does not close. Close it on the same line."
    return None


def _unset_in(binding: Binding, known: set[str]) -> str | None:
    """Find a `${NAME}` that is not set. The parser would leave it out, and so name another database."""
    if (binding.key or "").upper() != "CROUPIER_DATABASE":
        return None
    variables = [part for part in parse_variables(binding.value or "") if isinstance(part, Variable)]
    if any(variable.default is None and variable.name not in known for variable in variables):
        return "has a ${NAME} that is not set. Set it above that line, or write the value out."
    return None


def _line_of(binding: Binding) -> int:
    """Return a setting's line number. The parser's own is that of any blank lines before it."""
    text = binding.original.string
    return binding.original.line + text.removesuffix(text.lstrip()).count("\n")


def _windows_path(line: str) -> str | None:
    """Return the value of a line, if it is in quotes and has backslashes that are not doubled."""
    is_quoted = line.partition("=")[2].lstrip().startswith(('"', "'"))
    if is_quoted and re.search(r"\\[^\"']", line.replace("\\\\", "")):
        return next(parse_stream(StringIO(line.replace("\\", "\\\\")))).value
    return None
