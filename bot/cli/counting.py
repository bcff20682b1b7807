"""Counts for the shell, which speaks only English."""


def counted(count: int, noun: str) -> str:
    """Write a count with its noun: "1 wallet", "1,000 wallets"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
