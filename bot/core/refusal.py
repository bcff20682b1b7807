"""Turning a request down."""

from collections.abc import Iterable, Sequence
from typing import Any

Sentence = str | list[str]
"""What a refusal says, or its singular and its plural."""


class Refusal(Exception):
    """Why a request is turned down: a stable code, and the facts that its sentence in bot/text needs.

    `try_on` and `try_amount` are what to type instead, when one change would mend the command.
    `instead` is a `Command` that the table carries out for the player all the same.
    """

    def __init__(
        self,
        code: str,
        /,
        *,
        try_on: str | Iterable[str] | None = None,
        try_amount: str | Iterable[str] | None = None,
        instead: Any = None,  # noqa: ANN401
        **facts: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(code)
        self.code, self.facts, self.instead = code, facts, instead
        self.try_on, self.try_amount = (
            (str(tip),) if isinstance(tip, str) else tuple(tip or ()) for tip in (try_on, try_amount)
        )

    def widen(self, names: Sequence[str], index: int) -> None:
        """Make the suggestions for one of several bets into suggestions for them all."""
        self.try_on = tuple(", ".join([*names[:index], tip, *names[index + 1 :]]) for tip in self.try_on)
