"""CSV, as people really save it."""

import re
from collections.abc import Iterator

from bot.core.refusal import Refusal
from bot.imports.columns import Columns
from bot.imports.csv_header import Header
from bot.imports.csv_records import Records
from bot.imports.ids import LONGEST_NUMBER
from bot.imports.limits import Allowance
from bot.imports.records import Record, Table
from bot.imports.rows import Remark, Where

_REMARK = re.compile(r"(?i)#(?!n/a|[a-z/0]+[!?]$)|```|(?:grand |sub)?total|sum(?:s|a|ma|me|mary)?\b")
"""How a comment or a row of totals starts. A formula's error, such as `#N/A` or `#REF!`, is neither."""


def csv_table(file: str, records: Records, header: Header, skipped: Allowance) -> Table:
    return Table(file, header.cells, header.sample, _body(file, records, header, skipped), header.separator)


def cut_warnings(table: Table, columns: Columns, ending: str) -> Iterator[Remark]:
    """A file that is cut inside its last number looks whole."""
    if (ending[-1].isdigit() or ending[-1] == table.separator) and len(table.titles) - 1 in columns.amounts:
        yield Remark(
            "import.may_be_cut", {"file": table.file, "balance": ending.rpartition(table.separator)[2]}
        )


def _body(file: str, records: Records, header: Header, skipped: Allowance) -> Iterator[Record]:
    width = len(header.cells)
    for line, cells in records:
        if line <= header.line or _is_blank(cells) or _is_header(cells, header) or _is_remark(cells, header):
            skipped.spend(1, file)
            continue
        where = Where(file, "row", line)
        if len(cells) < width:
            raise Refusal("import.too_few_cells", where=where, width=width, count=len(cells))
        if not _is_blank(cells[width:]):
            raise Refusal("import.too_many_cells", where=where)
        skipped.earn(1)
        yield Record(where, cells)


def _is_blank(cells: list[str]) -> bool:
    return not "".join(cells).strip()


def _is_header(cells: list[str], header: Header) -> bool:
    """The header again, as when files have been joined."""
    return (
        len(cells) >= len(header.cells)
        and cells[header.user].strip() == header.cells[header.user]
        and list(map(str.strip, cells[: len(header.cells)])) == header.cells
    )


def _is_remark(cells: list[str], header: Header) -> bool:
    """A comment or a row of totals. Neither has an ID."""
    typed = cells[header.user].strip()[:LONGEST_NUMBER] if header.user < len(cells) else ""
    if sum(map(str.isdigit, typed)) > 9:
        return False
    return bool(_REMARK.match(next(filter(None, map(str.strip, cells)))))
