"""The store's SQL, as PostgreSQL spells it."""

from functools import lru_cache


@lru_cache(maxsize=1_024)
def translated(sql: str) -> str:
    """Number a query's placeholders, give its numbers SQLite's 64 bits, and drop `STRICT`.

    This replaces plain text, so no query may have a `?` or one of these words inside a string.
    """
    typed = sql.replace(" INTEGER", " BIGINT").replace(" REAL", " DOUBLE PRECISION").replace(" STRICT", "")
    start, *parts = typed.split("?")
    return start + "".join(f"${number}{part}" for number, part in enumerate(parts, 1))
