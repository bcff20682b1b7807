"""The slot through which the feature that runs a contest shows it on the table's card and on the felt."""

from typing import NamedTuple

from bot.core.events import Ending
from bot.service.views import TableView
from bot.text.formatting import ChipName
from bot.text.message import Button


class Placing(NamedTuple):
    place: int
    seat: int
    account: int
    stack: int
    note: str


class ContestWords:
    """A feature overrides these, and sets `TableEngine.contest_words`. `kind` is a game's `result_kind`."""

    chips = ChipName()

    def card_lines(self, view: TableView, kind: str) -> list[str]:
        return []

    def standings_buttons(self, view: TableView) -> list[Button]:
        return []

    def progress(self, view: TableView, kind: str) -> str:
        """Say how far the contest has come, or that it is over."""
        return ""

    def placings(self, view: TableView) -> list[Placing]:
        return []

    def ending(self, why: Ending) -> str:
        """Tell that a table has made way for a contest, or that a contest's last round has ended it."""
        return ""

    def removal(self, player: str) -> str:
        return ""

    def watching(self) -> str:
        """Tell someone at the felt who is not an entrant that they can only watch."""
        return ""


def contest_words(view: TableView) -> ContestWords:
    words: ContestWords = view.contest_words or ContestWords()
    return words
