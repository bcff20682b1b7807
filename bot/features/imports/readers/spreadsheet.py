"""Reading the rows of a CSV, and passing over its titles, comments and totals."""

import csv
import io
import re
from collections.abc import Iterator

from bot.core.refusal import Refusal
from bot.features.imports.readers.columns import Columns
from bot.features.imports.readers.csv_header import Header, find_header
from bot.features.imports.readers.ids import LONGEST_NUMBER, looks_like_id
from bot.features.imports.readers.numbers import balance_of, looks_like_amount, thousands_mark
from bot.features.imports.readers.records import Record, Table, TextFile
from bot.features.imports.readers.rows import Remark, Where

_REMARK = re.compile(r"(?i)#(?!n/a|[a-z/0]+[!?]$)|```|(?:grand |sub)?total|sum(?:s|a|ma|me|mary)?\b")
"""How a comment or a row of totals starts. A formula's error, such as `#N/A` or `#REF!`, is neither."""
_MOST_TOTALS = 8


def csv_table(file: TextFile) -> Table:
    header = find_header(file)
    return Table(file.name, header.cells, header.sample, _records(file, header), header.separator)


def cut_warnings(file: TextFile, table: Table, columns: Columns) -> Iterator[Remark]:
    """Warn of a file that ends on a balance, since one that is cut inside its last number looks whole."""
    last = file.text[-40:].rpartition(table.separator)[2]
    if (not last or last[-1].isdigit()) and len(table.titles) - 1 in columns.amounts:
        yield Remark("import.may_be_cut", {"file": file.name, "balance": last})


def _rows(file: TextFile, header: Header) -> Iterator[tuple[int, list[str]]]:
    """Yield the number and cells of each row below the header, except blanks, comments and headers."""
    # A space between a closing quote and the separator is harmless, and strict reading would refuse it.
    lines = io.StringIO(re.sub(rf'" ++(?=[{header.separator}\r\n]|$)', '"', file.text), newline="")
    reader, line = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True), 1
    try:
        for cells in reader:
            if any(cells) and line > header.line and not _is_ignored(cells, header):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal("import.broken_row", where=Where(file.name, "row", line), cause=str(error)) from None


def _records(file: TextFile, header: Header) -> Iterator[Record]:
    width, count = len(header.cells), 0
    # A row without an ID waits until it is known whether it is the last, and so may hold totals.
    waiting: tuple[Where, list[str]] | None = None
    for line, cells in _rows(file, header):
        if not count and _is_title(cells, header):
            continue
        if waiting:
            yield Record(*waiting)
        where, waiting, count = Where(file.name, "row", line), None, count + 1
        if len(cells) < width:
            raise Refusal("import.too_few_cells", where=where, width=width, count=len(cells))
        if not _is_blank(cells[width:]):
            raise Refusal("import.too_many_cells", where=where)
        if count > 1 and not re.search("[0-9]", cells[header.user]):
            waiting = where, cells
        else:
            yield Record(where, cells)
    if waiting and not _is_totals(*waiting, file, header, count - 1):
        yield Record(*waiting)


def _is_ignored(cells: list[str], header: Header) -> bool:
    return _is_blank(cells) or _is_header(cells, header) or _is_remark(cells, header)


def _is_title(cells: list[str], header: Header) -> bool:
    """Return whether a row is one cell of words, in a sheet that has no header."""
    text, *others = filter(None, map(str.strip, cells))
    return not (header.line or others or looks_like_id(text) or looks_like_amount(text))


def _is_totals(where: Where, last: list[str], file: TextFile, header: Header, count: int) -> bool:
    """Return whether each of the last row's figures is the sum of the `count` rows above it."""
    columns: dict[int, list[str]] = {n: [] for n, cell in enumerate(last) if looks_like_amount(cell)}
    if not 0 < len(columns) <= _MOST_TOTALS or any(map(looks_like_id, last)):
        return False
    for _, cells in _rows(file, header):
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
    """Return whether a row repeats the header, as when files have been joined."""
    return (
        len(cells) >= len(header.cells)
        and cells[header.user].strip() == header.cells[header.user]
        and list(map(str.strip, cells[: len(header.cells)])) == header.cells
    )


def _is_remark(cells: list[str], header: Header) -> bool:
    """Return whether a row has no ID, and starts as a comment or a row of totals does."""
    typed = cells[header.user].strip()[:LONGEST_NUMBER] if header.user < len(cells) else ""
    if sum(map(str.isdigit, typed)) > 9:
        return False
    return bool(_REMARK.match(next(filter(None, map(str.strip, cells)))))
