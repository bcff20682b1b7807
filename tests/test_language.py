from fractions import Fraction

from bot.core.refusal import Refusal
from bot.language import _, bet_label, listed, ngettext, number, percent, speaking
from tests.support.made_up import left_in_english, made_up_language
from tests.support.refusals import PHRASEBOOK


def test_english_numbers_and_lists():
    assert number(10**18 + 1) == "1,000,000,000,000,000,001"
    assert number(Fraction(2_469, 2), 2, signed=True) == "+1,234.50"
    assert percent(Fraction(1, 37), 2) == "2.70%"
    assert listed([4, 5, 6], "or") == "4, 5 or 6"
    assert ngettext("{count} spin", "{count} spins", 1_000) == "1,000 spins"


def test_what_a_user_typed_is_never_read_as_a_slot():
    assert _("{player} bets.", player="{chips}") == "{chips} bets."


def test_a_bet_keeps_its_numbers_in_its_label():
    assert [bet_label(key) for key in ("red", "17", "split 17-20")] == ["red", "17", "split 17-20"]


def test_the_made_up_language_shows_what_went_round_the_catalogue():
    with speaking(made_up_language()):
        assert left_in_english(PHRASEBOOK.say(Refusal("too_many_results", most=1_000))) == []
        assert left_in_english(_("Never extracted: {n}", n="1,000")) == ["Never", "extracted", "1,000"]
