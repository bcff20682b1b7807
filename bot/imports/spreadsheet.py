"""CSV, as people really save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from bot.core.refusal import Refusal, listed, quote
from bot.core.spelling import fold
from bot.imports.numbers import balance_of, thousands_mark
from bot.imports.rows import AS_TEXT, Row, looks_rounded, user_id_of

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_USER = (
    ("userid", "discordid", "discorduserid", "memberid", "playerid"),
    ("id",),
    ("user", "member", "player"),
)
_BALANCE = (("balance", "chips", "total"), ("amount", "coins", "credits", "money", "points", "wallet"))
_NAME = (("name",), ("displayname",), ("username",), ("nickname",))
_ID = re.compile(r"<@!?([0-9]+)>|'([0-9]+)|=\"([0-9]+)\"")


class _Header(NamedTuple):
    line: int
    separator: str
    cells: list[str]
    user: int
    balance: int
    name: int | None


def read_csv(file: str, text: str, remarks: list[str]) -> Iterator[Row]:
    """The file's rows. What had to be assumed is added to `remarks`."""
    header = _find_header(file, text)
    remarks.append(f"In {file}, the balances are the column {quote(header.cells[header.balance])}.")
    if text[-1].isdigit() and header.balance == len(header.cells) - 1:
        last = quote(text[-40:].rpartition(header.separator)[2])
        remarks.append(
            f"Warning: {file} ends on the balance {last} with no line break. Check that it is not cut short."
        )
    mark, proven = thousands_mark(
        (cells[header.balance] for _, cells in _body(file, text, header)), header.separator
    )
    rows = rounded = 0
    for where, cells in _body(file, text, header):
        typed = cells[header.user]
        if protected := _ID.fullmatch(typed):
            digits = protected[protected.lastindex or 0]
        elif re.fullmatch(r"[0-9.,]+[eE]\+?[0-9]+", typed):
            raise Refusal(f"{where}: a spreadsheet has rounded the ID {quote(typed)}. {AS_TEXT}")
        else:
            digits = typed if typed.isdigit() else re.sub(r"[.,]0{1,2}$|[,.\s'’]", "", typed)
        user_id, rows = user_id_of(digits, where), rows + 1
        rounded += not protected and looks_rounded(user_id)
        name = "" if header.name is None else re.sub(r"^'(?=\s*[=+\-@])", "", cells[header.name])
        yield Row(where, user_id, name, balance_of(cells[header.balance], mark, where, proven=proven))
    # One ID may end in zeros by chance. All of them cannot, nor most.
    if rounded == rows > 1 or rounded > max(2, rows / 2):
        raise Refusal(
            f"{file}, in {rounded:,} of {rows:,} rows: "
            f"a spreadsheet has rounded the IDs to 15 digits. {AS_TEXT}"
        )


def _records(text: str, separator: str, *, strict: bool) -> Any:  # noqa: ANN401 - csv has no name for its reader's type
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _body(file: str, text: str, header: _Header) -> Iterator[tuple[str, list[str]]]:
    # A space between a closing quote and the separator is harmless, and strict reading would refuse it.
    records, line = (
        _records(re.sub(rf'" +(?=[{header.separator}\r\n]|$)', '"', text), header.separator, strict=True),
        0,
    )
    width = len(header.cells)
    try:
        for record in records:
            where, line, cells = (
                f"{file}, row {line + 1}",
                records.line_num,
                [cell.strip() for cell in record],
            )
            if (
                line <= header.line
                or not any(cells)
                or cells[:width] == header.cells
                or _is_remark(cells, header)
            ):
                continue
            if len(cells) < width:
                raise Refusal(
                    f"{where} has {len(cells)} of {width} cells. Is the file cut short? Save it again."
                )
            if any(cells[width:]):
                raise Refusal(
                    f"{where} has more cells than the header. Put quotes round any that hold the separator."
                )
            yield where, cells
    except csv.Error as error:
        raise Refusal(
            f"{file}, row {line + 1} is broken ({error}). Is the file cut short? Save it again."
        ) from None


def _is_remark(cells: list[str], header: _Header) -> bool:
    """A comment or a row of totals. Neither has an ID."""
    has_id = header.user < len(cells) and sum(map(str.isdigit, cells[header.user])) > 9
    return not has_id and next(filter(None, cells)).lower().startswith(("#", "total", "sum", "grand total"))


def _find_header(file: str, text: str) -> _Header:
    for separator in _SEPARATORS:
        records = _records(text[:100_000], separator, strict=False)
        for record in islice(records, _LINES_ABOVE_HEADER):
            cells = [cell.strip() for cell in record]
            names = [re.sub(r"\(.*\)|[^a-z]", "", fold(cell)) for cell in cells]
            user, balance, name = (_columns(names, choices) for choices in (_USER, _BALANCE, _NAME))
            if not (user and balance):
                continue
            for found in (user, balance):
                if len(found) > 1:
                    twins = listed(quote(cells[column]) for column in found)
                    raise Refusal(
                        f"{file}, row {records.line_num}: {twins} could each be the column meant. Keep one."
                    )
            if "bank" in names and names[balance[0]] != "total":
                raise Refusal(
                    f"{file}, row {records.line_num}: I cannot tell whether `bank` counts. "
                    f"Add a column `total`, or remove it."
                )
            while not cells[-1]:
                cells.pop()
            return _Header(records.line_num, separator, cells, user[0], balance[0], name[0] if name else None)
    raise Refusal(f"{file} has no header row that I know. It needs the columns `user_id` and `balance`.")


def _columns(names: list[str], choices: tuple[tuple[str, ...], ...]) -> list[int]:
    """The columns with one of the likeliest names that any column has."""
    return next(filter(None, ([n for n, name in enumerate(names) if name in rank] for rank in choices)), [])
