"""CSV, as people really save it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.imports.csv_header import Header, find_header, search_allowance
from bot.imports.csv_records import Records
from bot.imports.limits import Allowance, Limits
from bot.imports.numbers import balance_of, thousands_mark
from bot.imports.rows import Remark, Row, Where, distinct, looks_rounded, name_of, user_id_of
from bot.imports.text_files import TextFile

_LONGEST_NUMBER = 100
_ID = re.compile(r"<@!?([0-9]+)>|'([0-9]+)|=\"([0-9]+)\"")
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@])")


class _Entry(NamedTuple):
    """A row whose balance is still text, as only the whole column shows how to read it."""

    where: Where
    user_id: int
    name: str
    balance: str
    rounded: bool


def read_csv(files: Sequence[TextFile], limits: Limits, remarks: list[Remark]) -> Iterator[Row]:
    """The files' rows. What had to be assumed is added to `remarks`."""
    search = search_allowance()
    skipped = Allowance(50_000, 5, "import.too_many_empty_rows")
    for file in files:
        header = find_header(file, search)
        records = Records(file, header.separator)
        body = _body(file.name, records, header, skipped)
        entries = list(distinct((_entry(where, cells, header) for where, cells in body), limits))
        search.earn(len(entries))
        remarks += _remarks(file.name, header, records.ending)
        mark, proven = thousands_mark((entry.balance for entry in entries), header.separator)
        _check_rounding(file.name, entries)
        for where, user_id, name, balance, _ in entries:
            yield Row(where, user_id, name, balance_of(balance, mark, where, proven=proven))


def _body(
    file: str, records: Records, header: Header, skipped: Allowance
) -> Iterator[tuple[Where, list[str]]]:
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
        yield where, cells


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
    typed = cells[header.user].strip()[:_LONGEST_NUMBER] if header.user < len(cells) else ""
    if sum(map(str.isdigit, typed)) > 9:
        return False
    return next(filter(None, map(str.strip, cells))).lower().startswith(("#", "total", "sum", "grand total"))


def _entry(where: Where, cells: list[str], header: Header) -> _Entry:
    typed, balance = cells[header.user].strip(), cells[header.balance].strip()
    for number in (typed, balance):
        if len(number) > _LONGEST_NUMBER:
            raise Refusal("import.cell_too_long", where=where, number=number)
    if protected := _ID.fullmatch(typed):
        digits = protected[protected.lastindex or 0]
    elif typed.isdigit():
        digits = typed
    elif re.fullmatch(r"[0-9.,]+[eE]\+?[0-9]+", typed):
        raise Refusal("import.id_rounded", where=where, typed=typed)
    else:
        digits = re.sub(r"[.,]0{1,2}$|[,.\s'’]", "", typed)
    user_id = user_id_of(digits, where)
    name = "" if header.name is None else name_of(_FORMULA_GUARD.sub("", cells[header.name].strip()))
    return _Entry(where, user_id, name, balance, rounded=not protected and looks_rounded(user_id))


def _remarks(file: str, header: Header, ending: str) -> Iterator[Remark]:
    yield Remark("import.column_used", {"file": file, "column": header.cells[header.balance]})
    if ending[-1].isdigit() and header.balance == len(header.cells) - 1:
        yield Remark("import.may_be_cut", {"file": file, "balance": ending.rpartition(header.separator)[2]})


def _check_rounding(file: str, entries: list[_Entry]) -> None:
    """One ID may end in zeros by chance. All of them cannot, nor most."""
    rows, rounded = len(entries), sum(entry.rounded for entry in entries)
    if rounded == rows > 1 or rounded > max(2, rows / 2):
        raise Refusal("import.ids_rounded", file=file, rounded=rounded, rows=rows)
