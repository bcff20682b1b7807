"""From a table's records to this server's balances."""

import math
import operator
import re
from collections.abc import Iterator
from fractions import Fraction

from bot.core.refusal import Refusal
from bot.features.imports.readers.columns import Columns
from bot.features.imports.readers.ids import LONGEST_NUMBER, joined_ids, may_be_rounded, text_of, user_id_of
from bot.features.imports.readers.limits import Limits
from bot.features.imports.readers.numbers import balance_of, thousands_mark
from bot.features.imports.readers.records import Table
from bot.features.imports.readers.rows import Entry, Remark, Row, Where, distinct, fits, name_of
from bot.features.imports.readers.servers import Servers

_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")
_LARGEST = 10**400
"""The largest number that is read: past any float, and short of what Python refuses to print."""


def read_rows(
    table: Table, columns: Columns, servers: Servers, limits: Limits, remarks: list[Remark]
) -> list[Row]:
    """Return this server's rows of a table. What had to be assumed is added to `remarks`."""
    entries = list(distinct(_entries(table, columns, servers), limits))
    _check_rounding(table.file, entries)
    if table.keyed and (bare := [entry.user_id for entry in entries if not entry.amounts]):
        entries = [entry for entry in entries if entry.amounts]
        remarks.append(Remark("import.without_balance", {"count": len(bare), "first": bare[0]}))
    cells = [cell for entry in entries for cell in entry.amounts if cell != ""]
    if empty := len(entries) * len(columns.amounts) - len(cells):
        remarks.append(Remark("import.empty_as_zero", {"file": table.file, "count": empty}))
    if servers.label:
        remarks.append(Remark("import.server_assumed", {"file": table.file, "label": servers.label}))
    mark, proven = thousands_mark((cell for cell in cells if isinstance(cell, str)), table.separator)
    rows, fractions = [], 0
    for entry in entries:
        if columns.is_export and entry.amounts[:1] == ("",):
            raise Refusal("import.balance_empty", where=entry.where)
        exact = [_amount(cell, mark, entry.where, proven=proven) for cell in entry.amounts if cell != ""]
        parts = [p if isinstance(p, float) and math.isinf(p) else math.floor(p) for p in exact]
        fractions += sum(map(operator.ne, exact, parts))
        staked = parts[1] if columns.is_export and parts[1:] and fits(parts[1]) else 0
        rows.append(Row(entry.where, entry.user_id, entry.name, _sum(parts, entry.where), int(staked)))
    if fractions:
        remarks.append(Remark("import.rounded_down", {"file": table.file, "count": fractions}))
    return rows


def _entries(table: Table, columns: Columns, servers: Servers) -> Iterator[Entry]:
    for where, cells in table.records:
        user = cells[columns.user]
        if columns.server is not None and not servers.keeps(_server_in(cells[columns.server], user), where):
            continue
        for column in columns.unexplained:
            if text_of(cells[column]) == servers.own:
                raise Refusal("import.server_untitled", where=where, title=table.titles[column])
        user_id = user_id_of(user, where)
        name = "" if columns.name is None else name_of(_FORMULA_GUARD.sub("", text_of(cells[columns.name])))
        written = (_trimmed(cells[column], where) for column in columns.amounts)
        amounts = tuple(cell for cell in written if cell is not None)
        yield Entry(where, user_id, name, amounts, may_be_rounded(user, user_id))


def _server_in(cell: object, user: object) -> object:
    """Return the server in a cell. If the cell joins two IDs, that is the one that is not the user's."""
    others = [part for part in joined_ids(cell) if part != text_of(user)]
    return others[0] if len(others) == 1 else cell


def _trimmed(cell: object, where: Where) -> object:
    if isinstance(cell, str):
        cell = cell.strip()
    if (isinstance(cell, str) and len(cell) > LONGEST_NUMBER) or (
        isinstance(cell, int) and abs(cell) > _LARGEST
    ):
        raise Refusal("import.cell_too_long", where=where, number=str(cell))
    return cell


def _sum(parts: list[int | float], where: Where) -> int | float:
    """Add up a row's amounts. An empty wallet or bank counts as 0, provided that the other is there."""
    if not parts:
        raise Refusal("import.balance_empty", where=where)
    infinite = {part for part in parts if isinstance(part, float)}
    if len(infinite) > 1:
        raise Refusal("import.balance_not_a_number", where=where, value="∞ - ∞")
    return infinite.pop() if infinite else sum(parts)


def _amount(cell: object, mark: str, where: Where, *, proven: bool) -> int | Fraction | float:
    if isinstance(cell, str):
        return balance_of(cell, mark, where, proven=proven)
    if isinstance(cell, bool) or not isinstance(cell, int | float) or cell != cell:
        raise Refusal("import.balance_not_a_number", where=where, value=text_of(cell) or "[…]")
    return cell


def _check_rounding(file: str, entries: list[Entry]) -> None:
    """Refuse a file in which most IDs look rounded. One ID may end in zeros by chance."""
    rows, rounded = len(entries), sum(entry.rounded for entry in entries)
    if rounded == rows > 1 or rounded > max(2, rows / 2):
        code = "import.ids_rounded" if entries[0].where.unit == "row" else "import.json_ids_rounded"
        raise Refusal(code, file=file, rounded=rounded, rows=rows)
