"""A program that turns the workbook on its input into JSON: each visible sheet's name, with its cells as CSV.

A workbook of 5 KB can make calamine take gigabytes, with one distant cell or one repeated text. Nothing can
interrupt that, so it runs here, in a process that ends itself at the limits given as its arguments.
"""

import csv
import io
import json
import os
import sys
import threading
import time

import psutil
from python_calamine import CalamineSheet, CellError, SheetTypeEnum, SheetVisibleEnum, load_workbook

PAST_A_LIMIT = 9
"""The exit status when the workbook takes too much memory or time."""


def main(most_memory: int, most_seconds: int) -> None:
    threading.Thread(target=_stop_at, args=(most_memory, most_seconds), daemon=True).start()
    workbook = load_workbook(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {
        sheet.name: _csv(workbook.get_sheet_by_name(sheet.name, load_merged_cells=False))
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    }
    json.dump(sheets, sys.stdout)


def _stop_at(most_memory: int, most_seconds: int) -> None:
    process, deadline = psutil.Process(), time.monotonic() + most_seconds
    while process.memory_info().rss < most_memory and time.monotonic() < deadline:
        time.sleep(0.005)
    os._exit(PAST_A_LIMIT)


def _csv(sheet: CalamineSheet) -> str:
    """Each row is one line, so that a refusal gives the sheet's own row number."""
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


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
