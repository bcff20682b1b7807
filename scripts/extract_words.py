"""Collect every sentence that can be translated. Run as a script, it prints them as a .pot file."""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

ROOT = Path(__file__).parent.parent

_KEYWORDS = {**DEFAULT_KEYWORDS, "NP_": ((1, "c"), 2)}

Found = tuple[str | tuple[str, ...], str | None]
"""A sentence, or its singular and plural, with its context."""


def catalogue() -> Catalog:
    found = Catalog(project="Croupier", charset="utf-8")
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py"), *ROOT.glob("bot/**/*.toml")]):
        for sentence, context in _in_toml(path) if path.suffix == ".toml" else _in_python(path):
            found.add(sentence, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for path in sorted(ROOT.glob("felt/src/**/*.ts*")):
        for sentence, context in in_typescript(path):
            found.add(sentence, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def on_the_page() -> list[Found]:
    """Return the sentences that the felt's page says by itself."""
    return sorted({one for path in ROOT.glob("felt/src/**/*.ts*") for one in in_typescript(path)}, key=str)


def in_typescript(path: Path) -> Iterator[Found]:
    for _, sentence, _, context in extract_from_file("javascript", path, _KEYWORDS):
        yield sentence, context


def _in_python(path: Path) -> Iterator[Found]:
    if any(sign in path.read_text("utf-8") for sign in ("bot.language", "bot.core.marks")):
        for _, sentence, _, context in extract_from_file("python", path, _KEYWORDS):
            yield sentence, context


def _in_toml(path: Path) -> Iterator[Found]:
    for sentence in tomllib.loads(path.read_text("utf-8")).values():
        yield sentence if isinstance(sentence, str) else tuple(sentence), None


if __name__ == "__main__":
    write_po(sys.stdout.buffer, catalogue(), include_lineno=False)
