import pytest
from markdown_it import MarkdownIt

from bot.text.formatting import ChipName, fit, length, plain, quote

NAMES = [
    "**b**",
    "_i_",
    "`c`",
    "[a](https://b.co)",
    "<@1>",
    "https://b.co",
    "b.co",
    "# h",
    "> q",
    "- l",
    "a\\",
    "1. x",
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text(name):
    tokens = MarkdownIt("gfm-like").parse(plain(name))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert "".join(c.content for c in tokens[1].children).replace("\N{ZERO WIDTH SPACE}", "") == name


def test_a_name_cannot_mention_or_turn_its_line_round():
    assert "@everyone" not in plain("@everyone")
    assert plain("a\N{RIGHT-TO-LEFT OVERRIDE}b") == "ab"


def test_typed_text_cannot_leave_its_quote():
    assert quote("a`\n**b**") == "`a' **b**`"


def test_fit_keeps_whole_lines_and_counts_the_rest():
    text = fit(["🎲" * 10] * 100, 100)
    assert length(text) <= 100
    assert text.splitlines() == [*["🎲" * 10] * 4, "… and 96 more"]


@pytest.mark.parametrize(
    ("chips", "one", "many"),
    [
        (ChipName(), "1 chip", "1,500 chips"),
        (ChipName("V-Bucks"), "1 V-Buck", "1,500 V-Bucks"),
        (ChipName("kisses"), "1 kisses", "1,500 kisses"),
        (ChipName("kisses", "kiss"), "1 kiss", "1,500 kisses"),
        (ChipName("gold"), "1 gold", "1,500 gold"),
        (ChipName("$"), "$1", "$1,500"),
        (ChipName("R$"), "R$1", "R$1,500"),
        (ChipName("¢"), "1¢", "1,500¢"),
        (ChipName("🍪"), "1 🍪", "1,500 🍪"),
        (ChipName("<a:big_gems:12>"), "1 <a:big_gems:12>", "1,500 <a:big_gems:12>"),
    ],
)
def test_an_amount_reads_as_people_write_it(chips, one, many):
    assert (chips(1), chips(1500)) == (one, many)


def test_a_loss_has_its_minus_before_the_currency_sign():
    assert ChipName("$")(-20) == "-$20"


def test_a_servers_emoji_falls_back_to_its_name_where_it_cannot_be_drawn():
    assert ChipName("<:big_gem:12>").bare(5) == "5 big_gem"


@pytest.mark.parametrize("name", NAMES)
def test_a_chip_name_stays_text(name):
    assert ChipName(name)(5) == f"5 {plain(name)}"
