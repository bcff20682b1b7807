"""What a front end asks of a game that has no table."""

from collections.abc import Collection
from typing import Any

from bot.core.machine import Machine
from bot.core.table import Table
from bot.service.views import TableView
from bot.text.table.game_words import GameWords, Keypad, chips_at, who


class MachineWords(GameWords):
    """A machine shows `greeting` and `table_picture`, and after a pull `headline` and `result_picture`."""

    game: Machine
    verb: str
    """The name of the command that pulls, which its buttons bear too."""

    def status(self, view: TableView) -> list[str]:
        assert view.actor is not None
        return [f"{who(view, view.actor)} has **{chips_at(view)(view.players[view.actor].balance)}**."]

    def keypad(self, table: Table[Any], legal: Collection[str]) -> Keypad:
        """None for a card: a machine's buttons follow its player's stake, and are the same in every game."""
        return ()
