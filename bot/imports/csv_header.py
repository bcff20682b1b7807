"""Finding a CSV's header row, its separator, and the columns that matter."""

import csv
import io
import re
from itertools import islice
from typing import NamedTuple

from bot.core.parsing.names import fold
from bot.core.refusal import Refusal
from bot.imports.limits import Allowance
from bot.imports.rows import Where
from bot.imports.text_files import TextFile

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_LONGEST_TITLE = 100
_COST_OF_A_CELL = 20
"""Reading a column's title takes as long as this many more bytes of it would."""
_TWINS_SHOWN = 5
_USER = (
    ("userid", "discordid", "discorduserid", "memberid", "playerid"),
    ("id",),
    ("user", "member", "player"),
)
_BALANCE = (("balance", "chips", "total"), ("amount", "coins", "credits", "money", "points", "wallet"))
_NAME = (("name",), ("displayname",), ("username",), ("nickname",))


class Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]
    user: int
    balance: int
    name: int | None


def search_allowance() -> Allowance:
    """For all the files of one import, each of which may put 50 wide lines above its header."""
    return Allowance(2_000_000, 100, "import.too_many_columns")


def find_header(file: TextFile, search: Allowance) -> Header:
    opening = file.opening()
    for separator in _SEPARATORS:
        records = csv.reader(io.StringIO(opening, newline=""), delimiter=separator, skipinitialspace=True)
        for record in islice(records, _LINES_ABOVE_HEADER):
            if len(record) < 2:
                continue
            search.spend(len("".join(record).encode()) + _COST_OF_A_CELL * len(record), file.name)
            cells = [cell.strip() for cell in record]
            names = [_column_name(cell) for cell in cells]
            user, balance, name = (_columns(names, choices) for choices in (_USER, _BALANCE, _NAME))
            if not (user and balance):
                continue
            where = Where(file.name, "row", records.line_num)
            for found in (user, balance):
                if len(found) > 1:
                    twins = [cells[column] for column in found[:_TWINS_SHOWN]]
                    raise Refusal("import.twin_columns", where=where, twins=twins)
            if "bank" in names and names[balance[0]] != "total":
                raise Refusal("import.bank_column", where=where)
            while not cells[-1]:
                cells.pop()
            return Header(records.line_num, separator, cells, user[0], balance[0], name[0] if name else None)
    raise Refusal("import.no_header", file=file.name)


def _column_name(title: str) -> str:
    """A title's letters, less any note in brackets: "Balance (chips)" is "balance"."""
    # Folding takes time with the square of the length, when the text is all accents.
    if not title or len(title) > _LONGEST_TITLE:
        return ""
    before, _, rest = fold(title).partition("(")
    return re.sub("[^a-z]+", "", before + rest.rpartition(")")[2])


def _columns(names: list[str], choices: tuple[tuple[str, ...], ...]) -> list[int]:
    """The columns with one of the likeliest names that any column has."""
    present = set(names)
    rank = next((rank for rank in choices if not present.isdisjoint(rank)), None)
    return [n for n, name in enumerate(names) if name in rank] if rank else []
