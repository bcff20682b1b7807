"""CSV, as people really save it."""

import re
from collections.abc import Iterator

from bot.core.refusal import Refusal
from bot.features.imports.readers.columns import Columns
from bot.features.imports.readers.csv_header import Header
from bot.features.imports.readers.csv_records import Records
from bot.features.imports.readers.ids import LONGEST_NUMBER, looks_like_id
from bot.features.imports.readers.limits import Allowance
from bot.features.imports.readers.numbers import balance_of, looks_like_amount, thousands_mark
from bot.features.imports.readers.records import Record, Table
from bot.features.imports.readers.rows import Remark, Where

_REMARK = re.compile(r"(?i)#(?!n/a|[a-z/0]+[!?]$)|```|(?:grand |sub)?total|sum(?:s|a|ma|me|mary)?\b")
"""How a comment or a row of totals starts. A formula's error, such as `#N/A` or `#REF!`, is neither."""
_MOST_TOTALS = 8


def csv_table(file: str, records: Records, header: Header, skipped: Allowance) -> Table:
    return Table(file, header.cells, header.sample, _body(file, records, header, skipped), header.separator)


def cut_warnings(table: Table, columns: Columns, ending: str) -> Iterator[Remark]:
    """A file that is cut inside its last number looks whole."""
    if (ending[-1].isdigit() or ending[-1] == table.separator) and len(table.titles) - 1 in columns.amounts:
        yield Remark(
            "import.may_be_cut", {"file": table.file, "balance": ending.rpartition(table.separator)[2]}
        )


def _body(file: str, records: Records, header: Header, skipped: Allowance) -> Iterator[Record]:
    width, count = len(header.cells), 0
    # A row without an ID waits until it is known whether it is the last.
    waiting: tuple[Where, list[str]] | None = None
    for line, cells in records:
        if _is_ignored(line, cells, header) or (not count and _is_title(cells, header)):
            skipped.spend(1, file)
            continue
        if waiting:
            yield Record(*waiting)
        where, waiting, count = Where(file, "row", line), None, count + 1
        if len(cells) < width:
            raise Refusal("import.too_few_cells", where=where, width=width, count=len(cells))
        if not _is_blank(cells[width:]):
            raise Refusal("import.too_many_cells", where=where)
        skipped.earn(1)
        if count > 1 and not re.search("[0-9]", cells[header.user]):
            waiting = where, cells
        else:
            yield Record(where, cells)
    if waiting and not _is_totals(*waiting, records, header, count - 1):
        yield Record(*waiting)


def _is_ignored(line: int, cells: list[str], header: Header) -> bool:
    return line <= header.line or _is_blank(cells) or _is_header(cells, header) or _is_remark(cells, header)


def _is_title(cells: list[str], header: Header) -> bool:
    """One cell of words, in a sheet that has no header."""
    text, *others = filter(None, map(str.strip, cells))
    return not (header.line or others or looks_like_id(text) or looks_like_amount(text))


def _is_totals(where: Where, last: list[str], records: Records, header: Header, count: int) -> bool:
    """Whether each of the last row's figures is the sum of the `count` rows above it."""
    columns: dict[int, list[str]] = {n: [] for n, cell in enumerate(last) if looks_like_amount(cell)}
    if not 0 < len(columns) <= _MOST_TOTALS or any(map(looks_like_id, last)):
        return False
    rows = (cells for line, cells in records if not _is_ignored(line, cells, header))
    # The file is read to its end again, which leaves `records.ending` as it was.
    for cells in rows:
        for n, column in columns.items():
            column.extend(cells[n : n + 1])
    return all(_ends_in_sum(column[-count - 1 :], header.separator, where) for column in columns.values())


def _ends_in_sum(column: list[str], separator: str, where: Where) -> bool:
    mark, _ = thousands_mark(column, separator)
    try:
        *parts, total = (balance_of(cell.strip() or "0", mark, where, proven=True) for cell in column)
        return sum(parts) == total
    except (Refusal, OverflowError):
        return False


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
