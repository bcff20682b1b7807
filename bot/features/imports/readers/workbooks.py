"""Finding the sheet of balances in an Excel or OpenDocument workbook."""

import csv
import io
from contextlib import suppress

from python_calamine import CalamineSheet, CellError, SheetTypeEnum, SheetVisibleEnum, load_workbook

from bot.core.refusal import Refusal
from bot.features.imports.readers.csv_header import Header, find_header
from bot.features.imports.readers.numbers import looks_like_amount
from bot.features.imports.readers.records import TextFile
from bot.features.imports.readers.rows import Remark, some_of
from bot.features.imports.readers.titles import MONEY, kind_of


def balance_sheet(file: str, content: bytes, remarks: list[Remark]) -> TextFile:
    """Return the one visible sheet with balances, as CSV. The other sheets are named in `remarks`."""
    texts = _visible_sheets(file, content)
    sheets = {name: TextFile(f"{file} ({name})", text) for name, text in texts.items() if text}
    if not sheets:
        raise Refusal("import.empty", file=file)
    headers = {}
    for name, sheet in sheets.items():
        with suppress(Refusal):
            headers[name] = find_header(sheet)
    with_users = [name for name, header in headers.items() if header.sample]
    with_money = [name for name in with_users if _has_amounts(headers[name])]
    # If no sheet has users, reading the likeliest one gives the cause.
    chosen, *rivals = with_money or with_users or list(headers or sheets)[:1]
    if rivals:
        raise Refusal("import.several_sheets", file=file, sheets=some_of([chosen, *rivals]))
    if others := [name for name in sheets if name != chosen]:
        remarks.append(Remark("import.sheets_ignored", {"file": file, "sheets": some_of(others)}))
    return sheets[chosen]


def _has_amounts(header: Header) -> bool:
    return any(kind_of(title) in MONEY for title in header.cells) or any(
        map(looks_like_amount, header.sample)
    )


def _visible_sheets(file: str, content: bytes) -> dict[str, str]:
    """Return each sheet as CSV. One distant cell can take gigabytes, which the worker's memory cap stops."""
    try:
        workbook = load_workbook(io.BytesIO(content))
        return {
            sheet.name: _csv(workbook.get_sheet_by_name(sheet.name, load_merged_cells=False))
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except BaseException as error:  # noqa: BLE001 - a panic in calamine's Rust is not an Exception
        raise Refusal("import.bad_workbook", file=file, cause=str(error)) from None


def _csv(sheet: CalamineSheet) -> str:
    """Write each row as one line, so that a refusal gives the sheet's own row number."""
    text = io.StringIO()
    rows = sheet.iter_rows(preserve_errors=True) if sheet.height else ()
    csv.writer(text).writerows(map(_text, row) if row.count("") < len(row) else () for row in rows)
    return text.getvalue()


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # A spreadsheet keeps 15 digits. With an exponent, a longer ID is seen to be rounded,
        # and a fraction such as 1.234 cannot be taken for thousands.
        number = float(f"{cell:.14e}")
        return str(int(number)) if number.is_integer() and abs(number) < 10**15 else f"{cell:.14e}"
    return cell.value if isinstance(cell, CellError) else " ".join(str(cell).splitlines())
