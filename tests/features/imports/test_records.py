"""Other bots' files, in the shapes that bots and their tutorials store."""

import json
import math

import pytest

from bot.features.imports.messages import import_preview
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.words import preview_lines
from bot.text.message import CONTENT_LIMIT
from tests.support.refusals import refused

A, B, HERE, THERE = "410000000000000111", "1200000000000000222", "620000000000000333", "730000000000000444"
BALANCES = {int(A): 1500, int(B): 20}


def read(*contents, columns=()):
    texts = [c if isinstance(c, str | bytes) else json.dumps(c) for c in contents]
    files = [(f"file{n}", t if isinstance(t, bytes) else t.encode()) for n, t in enumerate(texts)]
    return read_sheet(files, int(HERE), columns=columns)


def balances(*contents, columns=()):
    return {user: balance for user, _, balance in read(*contents, columns=columns).rows}


def preview(*contents):
    return "\n".join(preview_lines(read(*contents)))


def lines(*records, indent=None):
    return "".join(json.dumps(record, indent=indent) + "\r\n" for record in records)


ANN, BOB = {"wallet": 500, "bank": 1000}, {"wallet": 20}
LISTED = [{"userId": A, **ANN}, {"userId": B, **BOB}]
SHAPES = {
    "list": LISTED,
    "lines": lines(*LISTED),
    "indented lines": lines(*LISTED, indent=2),
    "copied from a chat": f"```json\n// Balances\n{lines(*LISTED)}```\n",
    "CSV copied from a chat": f"```csv\nid,balance\n{A},1500\n{B},\N{FULLWIDTH DIGIT TWO}0\n```\n",
    "wrapped list": {"ok": True, "total": 2, "data": {"rows": LISTED}},
    "by user": {A: ANN, B: BOB},
    "bare numbers": {A: 1500, B: "20"},
    "wrapped numbers": {"version": 2, "users": {A: 1500, B: 20}},
    "wrapped in any key": {"casinoBot": {A: ANN, B: BOB}},
    "a mapping for each part": {"wallets": {A: 500, B: 20}, "bank": {A: 1000}, "xp": {A: 9, B: 9}},
    "by server and user": {THERE: {A: 7}, HERE: {A: 1500, B: 20}},
    "by user and server": {A: {THERE: BOB, HERE: ANN}, B: {HERE: BOB}},
    "by server, with settings": {
        HERE: {"prefix": "!", "users": {A: ANN, B: BOB}},
        THERE: {"users": {A: BOB}},
    },
    "lists by server": {HERE: LISTED, THERE: LISTED},
    "a document for each server": lines(
        {"guildId": THERE, "users": LISTED}, {"guildId": HERE, "users": LISTED}
    ),
    "servers with a bare id": [{"id": HERE, "members": LISTED}, {"id": THERE, "members": LISTED}],
    "numbered records": dict(enumerate(LISTED)),
    "a Map's entries": [[A, ANN], [B, BOB]],
    "nested fields": {A: {"economy": ANN, "stats": {"total": 3}, "friends": {B: 1}}, B: {"economy": BOB}},
    "a bank with a limit": {A: {"cash": 500, "bank": {"balance": 1000, "limit": 9}}, B: {"cash": 20}},
    "a nested user": [{"user": {"id": A}, "coins": 1500}, {"user": {"id": B}, "coins": 20}],
    "a compound key": [{"_id": {"user_id": A}, "coins": 1500}, {"_id": {"user_id": B}, "coins": 20}],
    "mongoose": lines(
        {"_id": {"$oid": "6" * 24}, "Guild": HERE, "User": A, "Wallet": {"$numberInt": "1500"}},
        {"_id": {"$oid": "7" * 24}, "Guild": HERE, "User": B, "Wallet": {"$numberDouble": "20.0"}},
    ),
    "pymongo": [
        {"_id": {"$numberLong": A}, "money": {"$numberDecimal": "1500"}},
        {"_id": int(B), "money": 20},
    ],
    "quick.db": [
        {"id": f"money_{HERE}_{A}", "value": 500},
        {"id": f"bank_{HERE}_{A}", "value": 1000},
        {"id": f"daily_{HERE}_{A}", "value": 1_700_000_000_000},
        {"id": f"money_{THERE}_{A}", "value": 7},
        {"id": f"money_{B}_{HERE}", "value": 20},
        {"id": f"prefix_{HERE}", "value": "!"},
    ],
    "quick.db CSV": f'ID,json\nuser_{A},"{{""wallet"":500,""bank"":1000}}"\nuser_{B},"{{""wallet"":20}}"\n',
    "joined IDs": {A + HERE: ANN, HERE + B: BOB, A + THERE: BOB},
    "discord-economy": f"userID,balance,daily\n{A},1500,0\n{B},20,20240501\n",
    "Sequelize": f"id,user_id,balance,bank,createdAt\n1,{A},500,1000,2024-05-01\n2,{B},20,,2024-05-01\n",
    "Prisma": {
        "users": [{"id": "c1", "userId": 1, "discordId": A, **ANN}, {"id": "c2", "discordId": B, **BOB}],
        "transactions": [{"userId": A, "amount": 5}],
    },
    "capacities": f"id,coins,bank,bankSpace,max_bank,Bank (limit)\n{A},500,1000,9,9,9\n{B},20,0,9,9,9\n",
    "a total beside its parts": f"id,balance,bank,total\n{A},500,1000,1500\n{B},20,0,20\n",
    "a net worth beside its parts": f"id,wallet,bank,net worth\n{A},500,1000,9999\n{B},20,0,99\n",
    "servers": f"Server ID,id,cash,bankBalance\n{HERE},{A},500,1000\n{THERE},{A},7,0\n{HERE},{B},20,0\n",
    "a server column of any title": f"home,id,balance\n{HERE},{A},1500\n{THERE},{A},7\n{HERE},{B},20\n",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_this_servers_wallets_and_banks(shape):
    assert balances(SHAPES[shape]) == BALANCES


@pytest.mark.parametrize(
    ("cell", "balance"),
    [("0E+00", 0), ("0.00E+00", 0), ("5E+00", 5), ("1500e0", 1500), ("15000E-1", 1500), ("0.1500e4", 1500)],
)
def test_an_exponent_that_has_lost_no_digit_is_read(cell, balance):
    assert balances(f"id,balance\n{A},{cell}\n") == {int(A): balance}


def test_an_infinite_part_makes_an_infinite_balance():
    assert balances({A: {"cash": "Infinity", "bank": 10**350}}) == {int(A): math.inf}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"id,gold,gems\n{A},1,2\n", "count: `gold` and `gems`.*--column"),
        (f"id,wallet,bank,balance\n{A},1,2,3\n", "count: `wallet`, `bank` and `balance`"),
        (f"id,coins,vault\n{A},1,2\n", "count: `coins` and `vault`"),
        (f"id,gold,bank\n{A},1,2\n", "count: `bank` and `gold`"),
        ({"xp": {A: 5}, "gold": {A: 5}}, "count: `xp` and `gold`"),
        (f"guild,id,balance\n{THERE},{A},1\n", f"no balances for server {HERE}. It has `{THERE}`"),
        ({THERE: {A: ANN}}, "no balances for server"),
        ({THERE: {A: 5}}, "no balances for server"),
        ({THERE: {"currency": "$", "users": {A: ANN}}}, "no balances for server"),
        ({f"money_{THERE}_{A}": 5}, "no balances for server"),
        ({"guild_id": THERE, "balances": {A: 5}}, "no balances for server"),
        ({"guild_id": THERE, A: 5}, "no balances for server"),
        (f"guild,id,balance\n{HERE},{A},1\n,{B},2\n", "row 3: .* not a server's ID"),
        (f"id,balance,guild\n{A},1,{HERE}\n{B},2,{HERE[:9]}", "row 3: .* not a server's ID"),
        (f"guild,id,balance\nRed,{A},1\nBlue,{B},2\n", "row 3: `Blue` is not a server's ID"),
        (f"guild,id,balance\n6.2E+17,{A},1\n", "rounded the ID"),
        ([{"id": 410000000000000100, "coins": 1}, {"id": 1200000000000000300, "coins": 1}], "as JavaScript"),
        ([{"id": A, "coins": 1}, {"id": B}], "entry 2: the balance is empty"),
        ([{"id": A, "coins": 1}, 5], "entry 2 is not a record"),
        ([{"who": A, "by": B, "coins": 1}], "no column of user IDs.*`who`, `by` and `coins`"),
        ({A: {"cash": 1, "bank": True}}, "not a number"),
        ({A: {"cash": "Infinity", "bank": "-Infinity"}}, "not a number"),
        ({f"money_{A}": 1, f"money_{HERE}_{A}": 2}, "has `money` twice"),
        ({THERE: {"userId": A, "coins": 1}}, "another ID as its `userId`"),
        ({A: {"coins": 1}, B: {"coins": None}}, f"user `{B}`: the balance is empty"),
        ({"old": LISTED, "new": LISTED}, "users under `old` and `new`"),
        (lines(*LISTED)[:-9], "line 2 is not valid JSON"),
        (b"SQLite format 3\0" + bytes(99), "SQLite database.*as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "workbook"),
        ("\n<!DOCTYPE html><title>Sign in</title>", "web page"),
        ({"message": "401: Unauthorized", "code": 0}, "API's error.*`401: Unauthorized`"),
        ({"errors": [{"message": "Slow down"}]}, "API's error.*`Slow down`"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(content, cause):
    with refused(cause):
        read(content)


def test_an_error_among_pages_is_called_one():
    with refused("`file1` is an API's error"):
        read({"users": [{"rank": "1", "user_id": A, "total": 1}], "total_pages": 2}, {"error": "Too fast"})


GEMS = f'id,Gold,gems,"a,b",total,bank\n{A},1,20,300,4000,50000\n'


@pytest.mark.parametrize(
    ("columns", "balance"),
    [
        (["gold"], 1),
        (["gold", "GEMS"], 21),
        (["gold, gems"], 21),
        (["gold+gems", "Gold"], 21),
        (["a,b"], 300),
    ],
)
def test_the_columns_that_are_named_are_added_once_each(columns, balance):
    assert balances(GEMS, columns=columns) == {int(A): balance}


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        ("silver", "no column `silver`.*`Gold`, `gems`"),
        ("id", "no column `id`"),
        ("total,bank", "`bank` twice"),
    ],
)
def test_a_column_that_cannot_be_counted_is_refused(column, cause):
    with refused(cause):
        read(GEMS, columns=[column])


def test_the_preview_names_the_columns_and_counts_other_servers_rows():
    text = preview(f"guild,id,cash,bank,@everyone`\n{HERE},{A},1,2,3\n{THERE},{A},1,2,3\n{THERE},{B},1,2,3\n")
    assert "the balance is `cash` + `bank`. The user is `id`. The server is `guild`." in text
    assert "Ignored: `@everyone'`." in text
    assert "2 rows of other servers" in text


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ({A: {"coins": 1.5}}, "rounded down 1 amount"),
        ({A: {"coins": 1}, B: {"xp": 2}}, f"left out 1 ID with no balance, such as {B}"),
        (f"id,balance\n{A},1.5\n{B},2.0\n", "rounded down 1 amount"),
        ([{"who": A, "gold": 1}], "Check `who` and `gold`: I went by the values"),
        (LISTED, "counted 1 empty amount as 0"),
        ({A: 1, "undefined": 2}, "no balances under `undefined`"),
        (f"server,id,balance\nOurs,{A},1\n", "gives its server as `Ours`"),
    ],
)
def test_the_preview_says_what_was_assumed(content, said):
    assert said in preview(content)


def test_a_preview_of_many_wide_files_fits_a_message():
    files = [{str(int(A) + n): {"coins": -1, **{f"{n}{c}" * 40: 0 for c in range(20)}}} for n in range(9)]
    text = import_preview(read(*files)).message("1", 1_800_000_000, "").text
    assert "the balance is `coins`" in text
    assert len(text) <= CONTENT_LIMIT


@pytest.mark.parametrize(
    "content",
    [
        f"user_id,guildSnowflake,coins\n{B},{THERE},20\n{A},{HERE},1500\n",
        f"key,user_id,coins\n{B}_{THERE},{B},20\n{A}_{HERE},{A},1500\n",
        f"id,user,coins\n{HERE},{A},1500\n{THERE},{B},20\n",
        [
            {"_id": f"{THERE}-{B}", "userId": B, "coins": 20},
            {"_id": f"{HERE}-{A}", "userId": A, "coins": 1500},
        ],
        [{"id": f"{HERE}-{A}", "user": A, "guild": HERE, "points": 1500}],
        f"id,user,coins\n{A},<@{A}>,1500\n",
    ],
)
def test_the_server_and_the_user_are_told_apart_under_unusual_titles(content):
    assert balances(content) == {int(A): 1500}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"user_id,realm,coins\n{B},{THERE},20\n{A},{HERE},1500\n", "row 3.*`realm`.*rename it"),
        (f"id,user,coins\n{THERE},{B},20\n{HERE},{A},1500\n", "`id` and `user`"),
        (f"user_id,Server Name,coins\n{B},There,20\n{A},Here,1500\n", "`Here` is not a server"),
    ],
)
def test_a_column_that_may_be_the_servers_is_not_ignored(content, words):
    with refused(words):
        read(content)
