"""Parsing JSON, once it is known not to be far larger than the balances in it."""

import json
import re
from collections.abc import Sequence
from typing import Any

from bot.core.refusal import Refusal
from bot.imports.limits import Allowance, Limits
from bot.imports.rows import Where
from bot.imports.text_files import TextFile

_JSON = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+[\[\]{]|[\[{]\s*+$)')
_ID = re.compile("[0-9]{17,19}")


def is_json(file: TextFile) -> bool:
    return bool(_JSON.match(file.opening()))


def parse_all(files: Sequence[TextFile], limits: Limits) -> list[tuple[str, Any]]:
    """Each file's name, with what it holds."""
    _check_sizes(files, limits)
    return [(file.name, _parse(file)) for file in files]


def _check_sizes(files: Sequence[TextFile], limits: Limits) -> None:
    """Parsing turns the three bytes of `[],` into 80, so values are counted first, by their punctuation."""
    values = Allowance(100_000, 25, "import.too_many_values")
    characters = Allowance(1_000_000, 2_000, "import.too_much_text")
    all_values = all_characters = 0
    for file in files:
        for block in file.blocks():
            count, ids = sum(map(block.count, ",[{")), len(set(_ID.findall(block)))
            all_values, all_characters = all_values + count, all_characters + len(block)
            limits.check_json(all_values, all_characters)
            for allowance, used in ((values, count), (characters, len(block))):
                allowance.earn(ids)
                allowance.spend(used, file.name)


def _parse(file: TextFile) -> Any:  # noqa: ANN401
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = {}
        for key, value in pairs:
            if key in found:
                raise Refusal("import.key_repeated", file=file.name, key=key)
            found[key] = value
        return found

    try:
        return json.loads(file.whole(), object_pairs_hook=once_each)
    except RecursionError:
        raise Refusal("import.nested_too_deeply", file=file.name) from None
    except ValueError as error:
        where = Where(file.name, "line", getattr(error, "lineno", 1))
        raise Refusal("import.bad_json", where=where) from None
