"""What a front end asks of a game that has no table."""

from collections.abc import Collection
from typing import Any

from bot.core.machine import Machine
from bot.core.table import Table
from bot.language import _
from bot.service.views import TableView
from bot.text.table.game_words import GameWords, Keypad, chips_at, who

OPEN, PULL, VERIFY = "open", "pull", "verify"
"""The verbs in the routes of a machine's buttons."""


class MachineWords(GameWords):
    """A machine shows `greeting` and `table_picture`, and after a pull `headline` and `result_picture`."""

    game: Machine
    verb: str
    """The name of the command that pulls."""

    def status(self, view: TableView) -> list[str]:
        assert view.actor is not None
        chips = chips_at(view)(view.players[view.actor].balance)
        return [_("{player} has **{chips}**.", player=who(view, view.actor), chips=chips)]

    def keypad(self, table: Table[Any], legal: Collection[str]) -> Keypad:
        """A machine has no table card, and so no keypad. `panel` makes its buttons."""
        return ()
