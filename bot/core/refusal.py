"""Turning an action down, with the cause and the way out."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

_LONGEST_QUOTE = 40


class Refusal(Exception):
    """An action that was turned down. Its message is written for the player, in Markdown.

    Games know accounts, not names: with `player` set, `{player}` in the message stands for their name.
    `try_on` and `try_amount` are what to type instead, when one change would mend the command.
    """

    def __init__(
        self,
        message: str,
        *,
        player: int | None = None,
        try_on: str | Iterable[str] | None = None,
        try_amount: str | Iterable[str] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.player = player
        self.try_on, self.try_amount = (
            (str(tip),) if isinstance(tip, str) else tuple(tip or ()) for tip in (try_on, try_amount)
        )


class ShortOfChips(Refusal):
    """The player has too few chips, so the daily may be worth offering."""


class BuyInSpent(Refusal):
    """What is left of the buy-in is too little to sit down with."""


class NoMoreBets(Refusal):
    def __init__(self) -> None:
        super().__init__("No more bets: this table is waiting for its result. Try again once that is posted.")


def quote(typed: str) -> str:
    """Echo what someone typed as a short code span, in which no markup takes effect."""
    text = "".join(c for c in " ".join(typed.split()) if c.isprintable()).replace("`", "'")
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f"`{text or ' '}`"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as a sentence would: "4, 5 or 6"."""
    *head, last = (str(item) for item in items)
    return f"{', '.join(head)} {conjunction} {last}" if head else last


@contextmanager
def one_of(names: Sequence[str], index: int) -> Iterator[None]:
    """Make a suggestion for one of several bets into a suggestion for them all."""
    try:
        yield
    except Refusal as refusal:
        refusal.try_on = tuple(
            ", ".join([*names[:index], tip, *names[index + 1 :]]) for tip in refusal.try_on
        )
        raise
