import io
import json
import math
import zipfile

import pytest

from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.readers.rows import Remedy, Sheet
from tests.support.refusals import PHRASEBOOK, refused

A, B, GUILD = 410000000000000111, 1200000000000000222, 7
CLEAN = f"user_id,name,balance\n{A},Inés,1500\n{B},Lee,2000000\n"
BALANCES = [(A, 1500), (B, 2_000_000)]


def read(*contents):
    files = [
        (f"file{n}", c if isinstance(c, bytes) else (c if isinstance(c, str) else json.dumps(c)).encode())
        for n, c in enumerate(contents)
    ]
    return read_sheet(files, GUILD)


def balances(*contents):
    return [(user, balance) for user, _, balance in read(*contents).rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(("separator", "newline"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), ("|", "\n")])
def test_any_usual_encoding_separator_or_line_ending(encoding, separator, newline):
    content = CLEAN.replace(",", separator).replace("\n", newline).encode(encoding)
    assert read(content).rows == [(A, "Inés", 1500), (B, "Lee", 2_000_000)]


@pytest.mark.parametrize(
    "text",
    [
        f"Chips, May\n\n,,\n USER ID , Notes , Balance \n {A} , x , 1500 \n\n{B},,2000000\nTotal,,2001500",
        f'Balance,ID\n"1,500",<@{A}>\n"2,000,000" ,<@!{B}>\n',
        f'sep=;\nDiscord ID;Chips;\n\'{A};1.500;\n="{B}";2.000.000;\n',
        f"id;balance\n{A};1\N{NARROW NO-BREAK SPACE}500,00\n{B};2'000'000\n",
        f'user,cash,bank,total\n{A},1,2,$1500.00\n{B},3,4,"20,00,000"\n',
        f"id,balance\n{A},1.500E+03\n{B},2.0000000e6\n",
        f"Fichas;mayo\n\nUsuario;Nombre;Alta;Saldo\n{A};Inés;1.5.2024;1.500\n{B};Lee;2.5.2024;2.000.000\n"
        "Suma;;;2.001.500\n",
        f"Nutzer;Name;Guthaben\n{A};Inés;1.500\n{B};Lee;2.000.000\nGesamt;;2.001.500\n\n",
        f"Saldos,\n{A},1500\n{B},2000000\n合計,2001500\n",
        f"Saldos\n{A},1500\n{B},2000000\n",
        f"id,Snowflake,Gold\n1,{A},1500\n2,{B},2000000\n",
        f"{A},Inés,1500\n{B},Lee,2000000\n",
        f"id,user_id,balance\n1,{A},1500\nid,user_id,balance\n2,{B},2000000\n",
    ],
)
def test_a_csv_as_people_save_it(text):
    assert balances(text) == BALANCES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN + f"{A},Again,1\n", "row 4 repeats user .*row 2"),
        (CLEAN + "4.1E+17,X,1\n", "row 4: a spreadsheet has rounded .* as text"),
        ("id,balance\n410000000000001000,1\n1200000000000020000,2\n", "rounded the IDs .* as text"),
        ("id,balance\n" + "410000000000001000,1\n" * 2, "repeats .* as text"),
        (CLEAN + "".join(f"41000000000000{n}000,X,1\n" for n in (1, 2, 3)), "3 of 5 rows"),
        (CLEAN[:-12], "row 3 has 2 of 3 cells.* cut short"),
        (CLEAN + f'{A + 1},"Ann', "row 4 is broken.* cut short"),
        (f"id,balance\n{A},1,500\n", "row 2 has more cells"),
        (f"id,balance\n{A},1.500\n", "row 2: .* thousands or a fraction"),
        (CLEAN + "Gesamt,,2001501\n", "row 4: `Gesamt` is not a Discord user ID"),
        (CLEAN + f"Gesamt,,2001500\n{A + 1},X,0\n", "row 4: `Gesamt` is not a Discord user ID"),
        (CLEAN + "#N/A,X,1\n", "row 4: `#N/A` is not a Discord user ID"),
        (f"name,id,balance\nAnn,{A},1\nSummer,,5\n", "row 3: .* is not a Discord user ID"),
        (f"Usuario,Saldo\n12,5\n{A},1\n", "row 2: `12` is not a Discord user ID"),
        (f"12,5\n{A},1\n", "row 1: `12` is not a Discord user ID"),
        (f"Usuario,Padrino,Saldo\n{A},{B},1\n", "no column of user IDs"),
        (f"Usuario,Nivel,Saldo\n{A},3,\n{B},4,2.5k\n", "count: `Nivel` and `Saldo`"),
        (f"user_id,referrer,balance\n12,{A},1\n", "`12` is not a Discord user ID"),
        (f"user_id,name,joined\n{A},Ann,2024-05-01\n", "no column of balances"),
        (f"user_id,name,balance,staked\n{A},Ann,,5\n", "row 2: the balance is empty"),
        (f"id,balance\n{A},1.2E+6\n", "may have been rounded"),
        (f"id,balance\n{A},\n", "row 2: the balance"),
        ("id,balance\n12,1\n", "not a Discord user ID"),
        ("id,balance,chips\n", "which of its columns to count: `balance` and `chips`"),
        ("id,balance\n", "no balances"),
        (b"", "`file0` is empty"),
        ("\N{BYTE ORDER MARK} \r\n", "`file0` is empty"),
        ("Dear all,\nhello", "no header row"),
        (f'{{\n"{A}": 1,\n}}', "line 2 has a comma after the last item"),
        (f'[{{"id": "{A}", "coins": 1}},]', "line 1 has a comma after the last item"),
        (f'{{"{A}": 1\n"{B}": 2}}', r"line 2 is not valid JSON at character 1 \(`Expecting ','"),
        (b"\x89PNG\0\0", "not text"),
        ("[" * 100_000, "nested far too deeply"),
        ('{"users": [{"user_id"', "cut short"),
        ('{"users": [], "total_pages": 9999999}', "and more of 9,999,999 are missing"),
        ({"other": 1}, "`file0` has no Discord user IDs"),
        ({"384734293238749": {"MEMBER": {"8": {}}}}, "no balances for server 7"),
        ({"384734293238749": {"MEMBER": [1]}}, "not as Red writes it"),
        (f'{{"384734293238749": {{"MEMBER": {{"7": {{"{A}": {{}}, "{A}": {{}}}}}}}}}}', "repeats"),
        ([{"user_id": str(A), "total": "NaN"}], "not a number"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(content, cause):
    with refused(cause):
        read(content)


@pytest.mark.parametrize(
    ("cell", "balance"),
    [
        (" $-   ", 0),
        ("- €", 0),
        ("2,75", 2),
        ("0.250", 0),
        ("15E-1", 1),
        ("-0.5", -1),
        ("1.2E+15", 12 * 10**14),
    ],
)
def test_a_dash_is_zero_and_a_fraction_is_rounded_down(cell, balance):
    assert balances(f"id;balance\n{A};{cell}\n") == [(A, balance)]


def test_a_name_that_is_a_number_does_not_make_its_column_a_balance():
    text = f"Wer,Spitzname,Geld\n{A},Ann,1\n{B},1337,2\n{A + 1},Lee,3\n"
    assert balances(text) == [(A, 1), (B, 2), (A + 1, 3)]


@pytest.mark.parametrize(
    ("header", "columns", "row"),
    [
        ("user_id,name,balance,staked", [], (A, "Ann", 1000, 100)),
        ("User ID,Name,Balance,Staked", [], (A, "Ann", 1000, 100)),
        ("user_id,name,balance,staked", ["balance"], (A, "Ann", 900, 0)),
        ("user_id,name,coins,staked", [], (A, "Ann", 900, 0)),
    ],
)
def test_stakes_are_counted_in_croupiers_own_export(header, columns, row):
    sheet = read_sheet([("file", f"{header}\n<@{A}>,Ann,900,100\n".encode())], GUILD, columns=columns)
    assert sheet.balances(None) == [row]


@pytest.mark.parametrize(
    ("remedy", "after"),
    [
        (Remedy.ZERO, [(0, 0), (100, 40)]),
        (Remedy.SKIP, [(100, 40)]),
        (Remedy.SCALE, [(10**12, 5 * 10**11), (50, 20)]),
    ],
)
def test_a_remedy_applies_to_the_stakes_too(remedy, after):
    sheet = read(f"user_id,name,balance,staked\n{A},Ann,{10**12},{10**12}\n{B},Lee,60,40\n")
    assert [row[2:] for row in sheet.balances(remedy)] == after


def test_one_id_that_ends_in_zeros_proves_nothing():
    assert len(balances(CLEAN + "410000000000001000,X,1\n")) == 3


def test_reds_bank_global_or_for_this_server():
    accounts = {str(A): {"balance": 1500.9}, str(B): {"name": "Lee", "balance": 2_000_000}}
    other = {str(A): {"balance": 1}}
    assert balances({"384734293238749": {"MEMBER": {"7": accounts, "8": other}, "USER": other}}) == BALANCES
    assert balances({"384734293238749": {"GLOBAL": {"is_global": True}, "USER": accounts}}) == BALANCES


def page(number, total):
    ranks = range(number * 1000 - 999, number * 1000 + (1 if number < total else -900))
    return {
        "users": [{"rank": str(n), "user_id": str(A + n), "total": n} for n in ranks],
        "total_pages": total,
    }


def test_unbelievaboats_pages_make_one_import_and_a_missing_one_is_named():
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for number in (3, 1):
            archive.writestr(f"pages/{number}.json", json.dumps(page(number, 3)))
    assert len(balances(zipped.getvalue(), page(2, 3))) == 2099
    with refused("Page 2 of 3 is missing"):
        read(zipped.getvalue())
    with refused("Pages 1 and 2 of 3 are missing"):
        read(page(3, 3))


def test_unbelievaboats_bare_list_and_bare_user():
    user = {"rank": "1", "user_id": str(A), "cash": 1, "total": "Infinity"}
    assert balances([user]) == balances({**user, "rank": "5000"}) == [(A, math.inf)]


@pytest.mark.parametrize(
    ("remedy", "after"),
    [(Remedy.ZERO, [0, 0, 0, 100]), (Remedy.SKIP, [100]), (Remedy.SCALE, [0, 10**12, 10**12, 25])],
)
def test_remedies(remedy, after):
    sheet = Sheet("", [(n, "", balance) for n, balance in enumerate([-5, math.inf, 4 * 10**12, 100])])
    assert (list(sheet.misfits.values()), [row[2] for row in sheet.balances(remedy)]) == ([1, 1, 1], after)


def test_a_file_that_may_be_cut_inside_its_last_number_is_warned_of():
    assert "ends on the balance `2000`" in PHRASEBOOK.say(read(CLEAN[:-4]).remarks[-1])
    assert "may_be_cut" not in str(read(CLEAN).remarks)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_one_short_row_with_a_name_of_accented_letters(encoding):
    assert read(f"user_id,name,balance\n{A},ÅÄÖ,5\n".encode(encoding)).rows == [(A, "ÅÄÖ", 5)]
