import pytest

from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.games.blackjack.rules.game import BLACKJACK

TABLE = BLACKJACK.open(GuildSettings(), None, 0)


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("50 on blackjack", "50 on blackjack"),
        ("a quarter on black jack", "25 on blackjack"),
        ("blackjack 50", "50 on blackjack"),
        ("all in on BJ, deal me in", "all on blackjack; deal"),
        ("deal me in for 20", "deal 20"),
        ("same bet and deal", "same bet; deal"),
        ("deal me out", "leave"),
        ("Hit me!", "hit"),
        ("give me another card please", "hit"),
        ("I'll stay", "stand"),
        ("no more cards", "stand"),
        ("double down", "double"),
        ("split 'em", "split"),
        ("insurance please", "insure"),
        ("I'll take insurance", "insure"),
        ("no insurance", "decline"),
        ("clear my bet", "clear"),
    ],
)
def test_a_line_means(said, meaning):
    assert str(BLACKJACK.hear(TABLE, said)) == meaning


@pytest.mark.parametrize(
    "said",
    ["don't hit me", "never split", "don't insure", "50 on red", "50 on insurance", "I have 16", "one more"],
)
def test_a_line_is_refused(said):
    with pytest.raises(Refusal):
        BLACKJACK.hear(TABLE, said, is_close=True)


def test_an_amount_alone_is_a_bet_only_from_a_player_who_is_close():
    assert str(BLACKJACK.hear(TABLE, "bet 50", is_close=True)) == "50 on blackjack"
    with pytest.raises(Refusal):
        BLACKJACK.hear(TABLE, "bet 50")
