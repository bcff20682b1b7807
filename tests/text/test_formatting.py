import pytest
from markdown_it import MarkdownIt

from bot.text.formatting import fit, length, plain, quote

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
