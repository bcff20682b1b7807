"""Marks that put a constant in the catalogue of sentences, for code that may not import bot.language."""


def N_(sentence: str) -> str:  # noqa: N802 - the name that gettext's tools know
    """Put a constant in the catalogue. `_` translates it when it is shown."""
    return sentence


def NP_(_context: str, words: str) -> str:  # noqa: N802
    """Put a constant in the catalogue under a context. `pgettext` translates it when it is shown."""
    return words
