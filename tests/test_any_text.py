"""Whatever is typed or uploaded, a parser either reads it or refuses it."""

import io
import json
import zipfile

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from bot.core.actions import Join, Move, PlaceBets
from bot.core.parsing.amounts import parse_amount
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.readers.rows import Remedy
from bot.features.imports.words import preview_lines
from bot.practice.steps import StepError, parse_step
from tests.support.pure import GAMES, PureTable
from tests.support.refusals import PHRASEBOOK

ODD = [
    "",
    " ",
    "\0",
    "\ud83d",
    "²",
    "٣",
    "½",
    "\N{FULLWIDTH DIGIT ONE}",
    "İ",
    "ß",
    "\u200b",
    "\n",
    "\t",
    "many digits",
    "e999",
    "nan",
    "inf",
]
NUMBERS = [*"0123456789", "00", "17", "36", "1e3", "1.5", *".,-+/:%_'\"()$"]
USUAL_BETS = {"roulette": "red", "craps": "pass", "blackjack": "blackjack"}
ID = "410000000000000111"


odd = st.sampled_from(ODD).map(lambda text: text.replace("many digits", "9" * 5_000))


def texts(*words):
    """Any text at all, and more often, text that is nearly right."""
    piece = st.sampled_from(words) | st.sampled_from(NUMBERS) | odd | st.text(max_size=2)
    return st.text() | st.builds(str.join, st.sampled_from(["", " "]), st.lists(piece, max_size=8))


amounts = texts("k", "m", "b", "half", "all", "max", "chips")
bets = texts(
    *[
        "red",
        "split",
        "corner",
        "street",
        "line",
        "dozen",
        "column",
        "neighbours",
        "finale",
        "voisins",
        "1st",
    ],
    *["pass", "don't", "come", "odds", "dc", "put", "place", "buy", "lay", "hard", "hop", "horn high", "and"],
)
TALK = """on each for and , ; the my is off press half take down it all max double odds twenty five hundred a
nickel $5 10 6 8 12 17 22 red black split dozen first pass don't come lay buy hard across hop same bet
spin undo parlay to by blackjack deal hit stand insurance no card"""
said = st.sampled_from(TALK.split())
lines = (
    texts("on", "red")
    | st.sampled_from(["deal", "deal half", "undo", "bet 5"])
    | st.lists(said | said | odd, max_size=9).map(" ".join)
)
cells = st.sampled_from([ID, f"<@{ID}>", "5", "user_id", "balance", "name", "cash", "bank"]) | amounts
keys = st.sampled_from(["users", "user_id", "total", "cash", "bank", "total_pages", "page", "rank", "name"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | cells,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys | cells, inner, max_size=3),
    max_leaves=6,
)
entries = st.fixed_dictionaries(
    {"user_id": st.just(ID) | values, "total": values, "balance": values},
    optional={"cash": values, "bank": values, "name": values, "rank": values},
)
accounts = st.dictionaries(st.just(ID) | cells, entries | values, max_size=2) | values
documents = st.one_of(
    values,
    st.fixed_dictionaries(
        {"users": st.lists(entries | values, max_size=3)}, optional={"total_pages": values}
    ),
    st.builds(lambda mine: {"384734293238749": {"MEMBER": {"1": mine}}}, accounts),
    st.builds(lambda mine, flags: {"384734293238749": {"USER": mine, "GLOBAL": flags}}, accounts, values),
)
sheets = st.builds(
    lambda head, mark, rows: "\n".join(mark.join(row) for row in [*head, *rows]),
    st.sampled_from([[], [["user_id", "balance"]], [["id", "name", "cash", "bank"]]]),
    st.sampled_from(",;\t"),
    st.lists(st.lists(cells, max_size=4), max_size=4),
)


def zipped(content, position, byte):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(zipfile.ZipInfo("page.json"), content, zipfile.ZIP_DEFLATED)
    damaged = bytearray(archive.getvalue())
    damaged[position % len(damaged)] = byte
    return bytes(damaged)


plain_files = st.builds(
    str.encode,
    sheets | documents.map(json.dumps),
    st.sampled_from(["utf-8", "utf-16"]),
    st.just("surrogatepass"),
)
files = st.binary() | plain_files | st.builds(zipped, plain_files, st.integers(0, 500), st.integers(0, 255))


@pytest.fixture
def examples(request):
    # Shrinking a text of thousands of digits takes minutes.
    return settings(max_examples=request.config.getoption("texts"), phases=[Phase.explicit, Phase.generate])


def or_refusal(read, *arguments):
    """Return what is read, or None if it is refused with a sentence."""
    try:
        return read(*arguments)
    except Refusal as refusal:
        PHRASEBOOK.say(refusal)
        return None


def test_an_amount(examples):
    @examples
    @given(amounts)
    def read(typed):
        accepted.append(or_refusal(parse_amount, typed))

    accepted = []
    read()
    assert min(amount for amount in accepted if isinstance(amount, int)) > 0


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_bet(examples, game):
    @examples
    @example(game.rule_sets[0], "12", "9" * 5_000)
    @given(st.sampled_from(game.rule_sets), st.just("12") | amounts, bets | st.just(USUAL_BETS[game.name]))
    def read(rule_set, amount, on):
        if subject := or_refusal(game.model(GuildSettings(), rule_set).parse, on):
            assert subject.parts
        table = PureTable(game)
        is_accepted = or_refusal(lambda: table.act(Move(1, PlaceBets(amount, on))) or True)
        staked = table.table.seat_of(1).staked if is_accepted else 0
        assert table.wallet(1) == 1_000 - staked
        stakes.append(staked)

    stakes = []
    read()
    assert min(stakes) == 0 < max(stakes)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_line_of_table_talk(examples, game):
    @examples
    @given(st.sampled_from(game.rule_sets), st.sampled_from(["", "12 on ", "press "]), lines)
    def read(rule_set, start, rest):
        table = PureTable(game)
        table.do(Join(rules=rule_set))
        table.bet(12, "blackjack" if game.name == "blackjack" else "6, 8")
        try:
            line = game.hear(table.table, start + rest)
            table.step(Move(1, line))
        except Refusal as refusal:
            PHRASEBOOK.say(refusal)
        else:
            # A button says the line in its plainest words, which must mean the same.
            assert game.hear(table.table, str(line)) == line
            heard.append(line)

    heard = []
    read()
    assert heard


def test_a_script_line(examples):
    @examples
    @given(texts("ann:", "/", "press", "next", "wait", "restart", "server", "channel", "#"))
    def read(line):
        try:
            step = parse_step(line)
        except StepError as error:
            causes.append(str(error))
        else:
            assert step or line.strip()[:1] in ("", "#")

    causes = []
    read()
    assert causes
    assert all(causes)


def test_an_import(examples):
    @examples
    @example([b"", b"[]"])
    @example([f"id,balance\n{ID},-5".encode()])
    @given(st.lists(files, min_size=1, max_size=2))
    def read(contents):
        if sheet := or_refusal(read_sheet, [("file", content) for content in contents], 1):
            assert preview_lines(sheet)
            for remedy in Remedy if sheet.misfits else [None]:
                rows.extend(or_refusal(sheet.balances, remedy) or [])

    rows = []
    read()
    assert rows
    assert [row for row in rows if not (0 < row[0] < 2**63 and 0 <= row[3] <= row[2] <= 10**12)] == []
