"""The store's SQL, as PostgreSQL spells it."""

from functools import lru_cache


@lru_cache(maxsize=1_024)
def translated(sql: str) -> str:
    """SQLite's numbers have 64 bits, and every PostgreSQL table is strict. No query has a `?` in a string."""
    typed = sql.replace(" INTEGER", " BIGINT").replace(" REAL", " DOUBLE PRECISION").replace(" STRICT", "")
    start, *parts = typed.split("?")
    return start + "".join(f"${number}{part}" for number, part in enumerate(parts, 1))
