import pytest

from bot.features.imports.readers.limits import IN_DISCORD
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.words import preview_lines
from tests.support.refusals import refused
from tests.support.workbooks import Raw, ods, xlsx, zipped

A, B = 410000000000000111, 1200000000000000222
HEADER = ["User ID", "Name", "Balance"]
BANK = [HEADER, [str(A), "Inés", 1500], [str(B), "Lee,\nJr.", 0]]
ROWS = [(A, "Inés", 1500), (B, "Lee, Jr.", 0)]


def read(content):
    return read_sheet([("book", content)], 7, IN_DISCORD)


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_with_a_title_and_a_total(workbook):
    sheet = read(workbook(Bank=[["Our chips"], [], *BANK, ["Total", "", 1500]]))
    assert (sheet.formats, sheet.rows) == (["workbook"], ROWS)


def test_a_workbook_inside_a_zip():
    assert read(zipped({"book.xlsx": xlsx(Bank=BANK)})).rows == ROWS


def test_the_one_visible_sheet_with_balances_is_read_and_the_others_are_named():
    members, old = [row[:2] for row in BANK], [HEADER, [str(A), "Inés", 1]]
    sheet = read(xlsx(Notes=[["Read me"]], Members=members, Old=old, Bank=BANK, Blank=[], hidden=["Old"]))
    assert sheet.rows == ROWS
    assert "In `book`, I read nothing from `Notes` and `Members`." in preview_lines(sheet)


def test_a_number_is_read_as_the_spreadsheet_shows_it():
    cells = [1.234, 2499.9999999999995, Raw("<c><f>3+4</f><v>7</v></c>"), "1,250", 1e20]
    sheet = read(xlsx(Bank=[HEADER, *([str(A + n), "", cell] for n, cell in enumerate(cells))]))
    assert [balance for *_, balance in sheet.rows] == [1, 2500, 7, 1250, 10**20]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx(Bank=[[], *BANK, [A + 1, "", 5]]), r"`book \(Bank\)`, row 5: a spreadsheet has rounded the ID"),
        (xlsx(Bank=[*BANK, [Raw('<c t="e"><v>#REF!</v></c>'), "", 5]]), "`#REF!` is not a Discord user ID"),
        (xlsx(Bank=[HEADER, [str(A), "", Raw("<c><f>3+4</f></c>")]]), "If it is a formula"),
        (xlsx(May=BANK, Junio=[["Quién", "Saldo"], [str(A), 1]]), "sheets `May` and `Junio`. Hide all but"),
        (xlsx(Blank=[]), "`book` is empty"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "cannot be read as a workbook"),
    ],
    ids=["ID as a number", "error", "formula never run", "two sheets", "empty", "document"],
)
def test_a_workbook_that_could_be_misread_is_refused_with_its_cause(content, cause):
    with refused(cause):
        read(content)


def test_small_workbooks_are_measured_by_what_their_cells_hold():
    book = ods(Bank=[*BANK, *[["#" * 100_000]] * 51])
    with refused("stops at 10 MB"):
        read(zipped({"one.ods": book, "two.ods": book}))
