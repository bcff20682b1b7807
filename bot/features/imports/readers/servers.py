"""Keeping only this server's rows of a file."""

from bot.core.refusal import Refusal
from bot.features.imports.readers.ids import SHORTEST_ID, digits_of, text_of
from bot.features.imports.readers.rows import Where

_OTHERS_SHOWN = 5


class Servers:
    """Sorts one file's rows into this server's and other servers'."""

    def __init__(self, guild_id: int) -> None:
        self.own = str(guild_id)
        self.other_rows = 0
        self.others: list[str] = []
        """The first few of the other servers."""
        self.label: str | None = None
        """What every row has in place of a server's ID, such as its name."""
        self._first: tuple[Where, str, bool] | None = None

    def pass_over(self, server: str, rows: int = 1) -> None:
        self.other_rows += rows
        if len(self.others) < _OTHERS_SHOWN and server not in self.others:
            self.others.append(server)

    def keeps(self, cell: object, where: Where) -> bool:
        """Return whether the row with this cell in its server column is to be imported."""
        server = digits_of(cell, where)
        is_id = server.isdigit() and len(server) >= min(SHORTEST_ID, len(self.own))
        self._first = self._first or (where, text_of(cell), is_id)
        first_where, first, first_is_id = self._first
        if is_id and first_is_id:
            if server != self.own:
                self.pass_over(server)
            return server == self.own
        if is_id:
            raise Refusal("import.not_a_server_id", where=first_where, typed=first)
        if text_of(cell) != first:
            raise Refusal("import.not_a_server_id", where=where, typed=text_of(cell))
        self.label = first
        return True

    def check_some_kept(self, file: str, kept: int) -> None:
        if self.others and not kept:
            raise Refusal("import.other_server", file=file, server=self.own, others=self.others)
