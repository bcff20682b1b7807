"""benchmarks/imports.py measures what these refusals cost."""

import io
import json
import struct
import zipfile

import pytest

from bot.features.imports.readers.limits import IN_DISCORD, IN_SHELL
from bot.features.imports.readers.reading import read_sheet
from tests.support.refusals import refused

HEADER, FIRST_ID, GUILD = "user_id,name,balance\n", 410_000_000_000_000_001, 7
METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]


def csv_of(rows):
    return HEADER + "".join(f"{FIRST_ID + n * 10},Inés,{n}\n" for n in range(rows))


def zipped(*contents, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for number, content in enumerate(contents):
            archive.writestr(str(number), content)
    return stream.getvalue()


def read(content, limits=IN_DISCORD):
    return read_sheet([("file", content if isinstance(content, bytes) else content.encode())], GUILD, limits)


def test_discord_takes_20_000_rows_and_the_shell_takes_more():
    assert len(read(csv_of(20_000)).rows) == 20_000
    with refused(r"stops at 20,000 rows.*croupier import"):
        read(csv_of(20_001))
    assert len(read(csv_of(20_001), IN_SHELL).rows) == 20_001


def test_an_indented_bank_of_20_000_fits():
    account = {"name": "Inés", "balance": 5, "created_at": 1_600_000_000}
    bank = {"384734293238749": {"MEMBER": {GUILD: {FIRST_ID + n: account for n in range(20_000)}}}}
    assert len(read(json.dumps(bank, indent=4)).rows) == 20_000


def test_a_spreadsheets_million_empty_rows_are_passed_over():
    assert len(read(zipped(csv_of(3) + ",,\r\n" * 10**6)).rows) == 3


@pytest.mark.parametrize("method", METHODS)
def test_a_zip_is_read_unless_it_lies_about_its_size(method):
    content = bytearray(zipped(csv_of(100), method=method))
    assert read(bytes(content)).rows[-1] == (FIRST_ID + 990, "Inés", 99)
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 100)
    with refused("cannot be unzipped"):
        read(bytes(content))


@pytest.mark.parametrize("limits", [IN_DISCORD, IN_SHELL], ids=["discord", "shell"])
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(HEADER + "\n" * 20_000_000), "stops at 10 MB|expands more than 200 times"),
        (lambda: zipped("[" + "[]," * 10**6 + "[]]"), "far too many lists and values"),
        (lambda: zipped(*[""] * 10_001), "stops at 10?,000 files"),
        (lambda: "(" * 99_000 + ",balance\n", "no header row"),
        (lambda: HEADER + "," * 10**6, "has a row of about 200,000 characters"),
        (lambda: HEADER + "#\n" * 10**6, "far more empty rows and comments"),
        (lambda: '{"users": [], "total_pages": 9999999}', "and more of 9999999 are missing"),
    ],
)
def test_a_file_built_to_be_costly_is_refused_with_its_cause(make, cause, limits):
    with refused(cause):
        read(make(), limits)
