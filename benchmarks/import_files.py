"""Files to import: ordinary ones of 20,000 rows, and ones built to cost as much as they can."""

import io
import json
import struct
import zipfile
from collections.abc import Callable, Iterable
from typing import Any

from bot.features.imports.readers.limits import IN_DISCORD
from bot.features.imports.readers.pages import PAGE
from bot.features.imports.readers.red import RED_BANK

GUILD, ROWS = 7, 20_000
HEADER = "user_id,name,balance\n"
ROOM = IN_DISCORD.most_bytes - 100_000


def user(number: int) -> int:
    return 410_000_000_000_000_001 + number * 7_919_000_010


def csv_of(rows: int, name: str = "Inés", more: str = "") -> str:
    """Make a CSV in which user n has n chips."""
    return "".join(f"{user(n)},{name},{n}{more}\n" for n in range(rows))


def zipped(*contents: str | bytes, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for number, content in enumerate(contents):
            archive.writestr(str(number), content)
    return stream.getvalue()


def _lying(method: int) -> bytes:
    """Make a zip of 100 MB, whose directory admits to 100 bytes."""
    content = bytearray(zipped(bytes(10**8), method=method))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 100)
    return bytes(content)


def _workbook(rows: str) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Bank">{rows}</table:table>')
    return stream.getvalue()


def _filled(piece: str, size: int = ROOM) -> str:
    return piece * (size // len(piece.encode()))


def _wide(cell: str, columns: int, rows: int) -> str:
    return HEADER.replace("\n", ",note" * columns + "\n") + csv_of(rows, more=f",{cell}" * columns)


def _red(name: str = "Inés 🎲", rows: int = ROWS, servers: Iterable[int] = (GUILD,)) -> dict[str, Any]:
    accounts = {user(n): {"name": name, "balance": n, "created_at": 1_600_000_000} for n in range(rows)}
    return {RED_BANK: {"MEMBER": dict.fromkeys(servers, accounts)}}


def _pages() -> list[str]:
    users = [{"rank": n + 1, "user_id": str(user(n)), "cash": n, "bank": 0, "total": n} for n in range(ROWS)]
    return [
        json.dumps({"users": users[first : first + PAGE], "total_pages": ROWS // PAGE}, indent=4)
        for first in range(0, ROWS, PAGE)
    ]


def _lines(rows: int, more: str = "", server: int = GUILD) -> str:
    """JSON lines as MongoDB exports them."""
    line = '{"userID":"%d","serverID":"%d","coins":{"$numberLong":"%d"}%s}\n'
    return "".join(line % (user(n), server, n, more.replace("#", str(n))) for n in range(rows))


Files = dict[str, Callable[[], str | bytes]]

ORDINARY: Files = {
    "CSV": lambda: HEADER + csv_of(ROWS),
    "CSV with 20 more columns": lambda: _wide("2024-05-01 12:00:00", 20, ROWS),
    "CSV in UTF-16 with 10 more columns": lambda: _wide("2024-05-01 12:00:00", 10, ROWS).encode("utf-16"),
    "CSV with a million empty rows, zipped": lambda: zipped(_wide("", 4, ROWS) + ",,,,,,\r\n" * 10**6),
    "CSV with 800,000 quoted empty rows": lambda: HEADER + csv_of(ROWS) + '"","",""\r\n' * 800_000,
    "CSV with every other line empty": lambda: (HEADER + csv_of(ROWS)).replace("\n", "\r\r\n"),
    "Red's bank, indented": lambda: json.dumps(_red(), indent=4, ensure_ascii=False),
    "Red's bank, in UTF-16": lambda: json.dumps(_red(), indent=4).encode("utf-16"),
    "Red's bank of two such servers": lambda: json.dumps(_red(servers=(GUILD, 8))),
    "UnbelievaBoat's pages, zipped": lambda: zipped(*_pages()),
    "JSON lines": lambda: _lines(ROWS, ',"bank":0,"_id":{"$oid":"64b0000000000000000000ff"}'),
    "JSON lines of two such servers": lambda: _lines(ROWS) + _lines(ROWS, server=8),
}

HOSTILE: Files = {
    "zip of 20 million newlines": lambda: zipped(HEADER + "\n" * 20_000_000),
    "zip that lies": lambda: _lying(zipfile.ZIP_DEFLATED),
    "zip of 100,000 files": lambda: zipped(*[""] * 100_000),
    "workbook of one repeated cell": lambda: _workbook(
        '<table:table-row table:number-rows-repeated="10000"><table:table-cell office:value-type="float" '
        'office:value="1" table:number-columns-repeated="1000"/></table:table-row>'
    ),
    "newlines": lambda: HEADER + _filled("\n"),
    "one row of commas": lambda: HEADER + _filled(","),
    "too many rows": lambda: HEADER + csv_of(ROOM // 33),
    "JSON lists": lambda: "[" + _filled("[],") + "[]]",
    "JSON nesting": lambda: _filled("["),
    "JSON of too many rows": lambda: json.dumps(_red(rows=ROWS * 4)),
    "JSON lines of too many rows": lambda: _lines(ROWS * 5),
}


def content_of(make: Callable[[], str | bytes]) -> bytes:
    content = make()
    return content.encode() if isinstance(content, str) else content
