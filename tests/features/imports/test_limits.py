import io
import json
import struct
import zipfile
from contextlib import closing

import pytest

from bot.features.imports.readers.limits import IN_DISCORD, IN_SHELL
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.uploads import read_in_worker
from bot.service.workers.worker import Worker
from tests.support.refusals import refused
from tests.support.workbooks import Raw, xlsx

HEADER, FIRST_ID, GUILD = "user_id,name,balance\n", 410_000_000_000_000_001, 7
METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]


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


def test_a_zip_counts_as_what_it_holds():
    with refused("stops at 10 MB"):
        read(zipped(HEADER + "\n" * 10**7))


@pytest.mark.parametrize(
    ("make", "limits"),
    [
        (lambda: zipped("[" + "[]," * 3 * 10**6 + "[]]"), IN_DISCORD),
        (lambda: xlsx(Bank=[["a"], [Raw('<c r="L1000000"><v>1</v></c>')]]), IN_SHELL),
    ],
    ids=["JSON of empty lists", "workbook with a distant cell"],
)
async def test_a_small_file_that_takes_much_memory_is_refused_and_the_next_is_read(make, limits):
    with closing(Worker(most_waiting=2, most_seconds=60, niceness=0)) as worker:
        with refused("too much memory"):
            await read_in_worker(worker, [("file", make())], GUILD, limits, ())
        sheet = await read_in_worker(worker, [("file", csv_of(3).encode())], GUILD, limits, ())
    assert len(sheet.rows) == 3
