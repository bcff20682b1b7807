"""Finding the sheet of balances in an Excel or OpenDocument workbook."""

import json
import subprocess
import sys
from contextlib import suppress

from bot.core.refusal import Refusal
from bot.features.imports.readers import workbook_process
from bot.features.imports.readers.csv_header import Header, find_header
from bot.features.imports.readers.limits import Limits, Tally
from bot.features.imports.readers.numbers import looks_like_amount
from bot.features.imports.readers.rows import Remark, some_of
from bot.features.imports.readers.text_files import TextFile
from bot.features.imports.readers.titles import MONEY, kind_of


def balance_sheet(file: str, content: bytes, tally: Tally, remarks: list[Remark]) -> TextFile:
    """The one visible sheet with balances, as CSV. The sheets that are passed over are added to `remarks`."""
    texts = {name: text.encode() for name, text in _sheets(file, content, tally.limits).items() if text}
    tally.count_sheets(len(texts), sum(map(len, texts.values())))
    sheets = {name: TextFile(f"{file} ({name})", text) for name, text in texts.items()}
    if not sheets:
        raise Refusal("import.empty", file=file)
    headers = {}
    for name, sheet in sheets.items():
        with suppress(Refusal):
            headers[name] = find_header(sheet, tally)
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


def _sheets(file: str, content: bytes, limits: Limits) -> dict[str, str]:
    most = limits.workbook_memory(len(content)), limits.most_workbook_seconds
    # Without -P, this folder's numbers.py would hide Python's own.
    command = [sys.executable, "-P", workbook_process.__file__, *map(str, most)]
    done = subprocess.run(command, input=content, capture_output=True, check=False)  # noqa: S603
    if done.returncode == workbook_process.PAST_A_LIMIT:
        raise Refusal("import.workbook_too_large", file=file)
    if done.returncode:
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Refusal("import.bad_workbook", file=file, cause=last_line.split(": ", 1)[-1])
    sheets: dict[str, str] = json.loads(done.stdout)
    return sheets
