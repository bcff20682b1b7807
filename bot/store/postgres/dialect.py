"""The store's SQL, as PostgreSQL spells it."""

import itertools
import re
from functools import lru_cache

_TYPES = {"INTEGER": "BIGINT", "REAL": "DOUBLE PRECISION", "STRICT": ""}


@lru_cache(maxsize=1_024)
def translated(sql: str) -> str:
    """SQLite's numbers have 64 bits, and every PostgreSQL table is strict. No query has a `?` in a string."""
    numbers = itertools.count(1)
    typed = re.sub(rf"\b({'|'.join(_TYPES)})\b", lambda word: _TYPES[word[0]], sql)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", typed)
