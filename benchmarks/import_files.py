"""Files to import: ordinary ones of 20,000 rows, and ones built to cost as much as they can."""

import hashlib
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
JSON_ROOM = (IN_DISCORD.most_json_characters or 0) - 100_000


def user(number: int) -> int:
    return 410_000_000_000_000_001 + number * 7_919_000_010


def csv_of(rows: int, name: str = "Inés", more: str = "") -> str:
    """User n has n chips."""
    return "".join(f"{user(n)},{name},{n}{more}\n" for n in range(rows))


def zipped(*contents: str | bytes, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for number, content in enumerate(contents):
            archive.writestr(str(number), content)
    return stream.getvalue()


def _lying(method: int) -> bytes:
    """100 MB, of which the zip's directory admits to 100 bytes."""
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


def _noise(size: int) -> bytes:
    return hashlib.shake_128().digest(size)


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


def _with_ids(value: str) -> str:
    """A JSON list in which each copy of a value comes with a user ID, as if it were a row."""
    return "[" + ",".join(f"{user(n)},{value}" for n in range(JSON_ROOM // (len(value.encode()) + 20))) + "]"


Files = dict[str, Callable[[], str | bytes]]

ORDINARY: Files = {
    "CSV": lambda: HEADER + csv_of(ROWS),
    "CSV with 20 more columns": lambda: _wide("2024-05-01 12:00:00", 20, ROWS),
    "CSV in UTF-16 with 10 more columns": lambda: _wide("2024-05-01 12:00:00", 10, ROWS).encode("utf-16"),
    "CSV with a million empty rows, zipped": lambda: zipped(_wide("", 4, ROWS) + ",,,,,,\r\n" * 10**6),
    "CSV with 800,000 quoted empty rows": lambda: HEADER + csv_of(ROWS) + '"","",""\r\n' * 800_000,
    "CSV with every other line empty": lambda: (HEADER + csv_of(ROWS)).replace("\n", "\r\r\n"),
    "CSV zipped with bzip2": lambda: zipped(HEADER + csv_of(ROWS), method=zipfile.ZIP_BZIP2),
    "CSV zipped with LZMA": lambda: zipped(HEADER + csv_of(ROWS), method=zipfile.ZIP_LZMA),
    "Red's bank, indented": lambda: json.dumps(_red(), indent=4, ensure_ascii=False),
    "Red's bank, in UTF-16": lambda: json.dumps(_red(), indent=4).encode("utf-16"),
    "Red's bank of two such servers": lambda: json.dumps(_red(servers=(GUILD, 8))),
    "UnbelievaBoat's pages, zipped": lambda: zipped(*_pages()),
    "JSON lines": lambda: _lines(ROWS, ',"bank":0,"_id":{"$oid":"64b0000000000000000000ff"}'),
    "JSON lines of two such servers": lambda: _lines(ROWS) + _lines(ROWS, server=8),
}

HOSTILE: Files = {
    "zip of 199 MB of lists": lambda: zipped("[" + _filled("[],", 199 * 10**6) + "[]]"),
    "zip of 20 million newlines": lambda: zipped(HEADER + "\n" * 20_000_000),
    "zip that lies, deflate": lambda: _lying(zipfile.ZIP_DEFLATED),
    "zip that lies, bzip2": lambda: _lying(zipfile.ZIP_BZIP2),
    "zip that lies, LZMA": lambda: _lying(zipfile.ZIP_LZMA),
    "zip of 100,000 files": lambda: zipped(*[""] * 100_000),
    "zip of a zip": lambda: zipped(zipped(bytes(10**8))),
    "zip of long titles": lambda: zipped(
        *(f"{n:x<19000}\nid|balance\n{user(n)}|1\n" for n in range(ROOM // 20_000)),
        "",
        method=zipfile.ZIP_STORED,
    ),
    "zip of wide titles": lambda: zipped(
        *[_filled("a,", 9_000) + "\n" + HEADER] * 1_000, method=zipfile.ZIP_STORED
    ),
    "zip of noise, bzip2": lambda: zipped(_noise(ROOM * 9 // 10), method=zipfile.ZIP_BZIP2),
    "zip of noise, LZMA": lambda: zipped(_noise(ROOM // 2).hex(), method=zipfile.ZIP_LZMA),
    "workbook of one repeated cell": lambda: _workbook(
        '<table:table-row table:number-rows-repeated="10000"><table:table-cell office:value-type="float" '
        'office:value="1" table:number-columns-repeated="5000"/></table:table-row>'
    ),
    "header of 99,000 brackets": lambda: "(" * 99_000 + ",balance\n",
    "header of accents": lambda: "a" + "\u0301\u0316" * 49_000 + ",balance\n",
    "header of 50,000 columns": lambda: _filled("a,;\t|", 99_000),
    "newlines": lambda: HEADER + _filled("\n"),
    "comments": lambda: HEADER + _filled("#🎲\n"),
    "comments among newlines": lambda: HEADER + _filled("#" + "\n" * 1_000),
    "long comments": lambda: HEADER + _filled("#" + ",a" * 500 + "\n"),
    "empty quotes": lambda: HEADER + _filled('"" ,' * 100 + "\n"),
    "one row of commas": lambda: HEADER + _filled(","),
    "one row of many lines": lambda: HEADER + _filled('"\n",'),
    "quote and spaces": lambda: HEADER + _filled('#"' + " " * 100_000 + "x\n"),
    "too many rows": lambda: HEADER + csv_of(ROOM // 33),
    "too many wide rows": lambda: HEADER + csv_of(ROWS + 1, more="," * (ROOM // ROWS - 40)),
    "too many rows of quotes": lambda: HEADER + csv_of(ROWS + 1, more=',"" ' * (ROOM // ROWS // 4 - 10)),
    "too many long names": lambda: HEADER + csv_of(ROWS + 1, "🎲" + "\x01a" * (ROOM // ROWS // 2 - 20)),
    "long balances": lambda: HEADER + csv_of(ROWS).replace("\n", " 000" * 23 + "\n"),
    "JSON lists": lambda: "[" + _filled("[],") + "[]]",
    "JSON lists among IDs": lambda: _with_ids("[{}]," * 7 + "0").replace("[", "[[],", 1),
    "JSON nesting": lambda: _filled("["),
    "JSON text among IDs": lambda: _with_ids(f'"🎲{"a" * 1_900}"').replace("[", "[[],", 1),
    "JSON numbers among IDs": lambda: _with_ids("9" * 1_900).replace("[", "[[],", 1),
    "JSON of too many rows": lambda: json.dumps(_red("🎲" + "a" * 80, ROWS * 3 // 2), ensure_ascii=False),
    "JSON of ten million pages": lambda: '{"users": [], "total_pages": 9999999}',
    "JSON lines of nothing": lambda: _filled("{}\n"),
    "JSON lines of numbers": lambda: "{}\n" + _filled("1\n", 900_000),
    "JSON lines of too many rows": lambda: _lines(ROWS * 2),
    "JSON lines of other servers": lambda: _lines(ROWS * 3, server=8),
    "JSON lines, each with new columns": lambda: _lines(ROWS + 1, "".join(f',"{c}#":0' for c in "abcdefgh")),
    "JSON lines of nested fields": lambda: _lines(ROWS + 1, ',"a":{"b":{"c":{"d":{"e":{"f":{"g":0}}}}}}'),
    "JSON lines, cut at the end": lambda: _lines(ROWS * 3)[:-5],
    "JSON lines of one key each": lambda: "".join(
        f'{{"{user(n)}":{{"{user(n)}":1}}}}\n' for n in range(90_000)
    ),
    "JSON of other servers' keys": lambda: json.dumps({f"m_{user(0)}_{user(n)}": 1 for n in range(100_000)}),
    "rows of other servers": lambda: "server,id,balance\n" + _filled(f"8,{user(0)},1\n"),
    "rows of other servers with no user": lambda: "server,id,balance\n" + _filled("8,,\n"),
}


def content_of(make: Callable[[], str | bytes]) -> bytes:
    content = make()
    return content.encode() if isinstance(content, str) else content
