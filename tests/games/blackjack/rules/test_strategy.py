from fractions import Fraction
from functools import cache

import pytest

from bot.games.blackjack.rules.bets import Hand
from bot.games.blackjack.rules.house_rules import BlackjackRules, Option
from bot.games.blackjack.rules.strategy import strategy_for

USUAL, HITS_SOFT_17 = BlackjackRules(), BlackjackRules(hits_soft_17=True)
UP_CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "K", "A")
LETTERS = {Option.HIT: "H", Option.STAND: "S", Option.DOUBLE: "D", Option.SPLIT: "P"}


def hand(ranks, **state):
    return Hand(1, tuple(f"{rank}♦" for rank in ranks.split()), **state)


def against(up_card, rules=USUAL):
    return strategy_for(rules, f"{up_card}♣")


class BruteForce:
    """The same game in floats, sharing no code with the bot. It plays a split's hands one by one."""

    CHANCES = tuple((value, (4 if value == 10 else 1) / 13) for value in range(1, 11))

    def __init__(self, up_card):
        self.dealer, self.alone, self.queue = cache(self._dealer), cache(self._alone), cache(self._queue)
        holes = [(value, p) for value, p in self.CHANCES if {up_card, value} != {1, 10}]
        self.finals = {
            final: sum(p * self.dealer(up_card + value, 1 in (up_card, value), final) for value, p in holes)
            / sum(p for _, p in holes)
            for final in range(17, 27)
        }

    @staticmethod
    def points(hard, has_ace):
        return hard + 10 if has_ace and hard <= 11 else hard

    def _dealer(self, hard, has_ace, final):
        if self.points(hard, has_ace) >= 17:
            return self.points(hard, has_ace) == final
        return sum(p * self.dealer(hard + value, has_ace or value == 1, final) for value, p in self.CHANCES)

    def stand(self, hard, has_ace):
        own = self.points(hard, has_ace)
        if own > 21:
            return -1
        return sum(
            p * (1 if final > 21 else (own > final) - (own < final)) for final, p in self.finals.items()
        )

    def hit(self, hard, has_ace):
        return sum(p * self.alone(hard + value, has_ace or value == 1, False) for value, p in self.CHANCES)

    def double(self, hard, has_ace):
        return 2 * sum(p * self.stand(hard + value, has_ace or value == 1) for value, p in self.CHANCES)

    def _alone(self, hard, has_ace, may_double):
        moves = [self.stand]
        if self.points(hard, has_ace) < 21:
            moves += [self.hit, self.double] if may_double else [self.hit]
        return max(move(hard, has_ace) for move in moves)

    def split(self, value, rest, hands):
        """The worth of both halves, and of the hands behind them."""
        if value == 1:
            return 2 * sum(p * self.stand(1 + second, True) for second, p in self.CHANCES)
        return sum(
            p * q * self.queue(value, (first, second, *rest), hands + 1)
            for first, p in self.CHANCES
            for second, q in self.CHANCES
        )

    def _queue(self, value, seconds, hands):
        """The worth of split hands that start with `value`, and have these second cards."""
        if not seconds:
            return 0
        kept = self.alone(value + seconds[0], seconds[0] == 1, True) + self.queue(value, seconds[1:], hands)
        return max(kept, self.split(value, seconds[1:], hands)) if seconds[0] == value and hands < 4 else kept


@pytest.mark.parametrize(("up_card", "value"), [("2", 2), ("6", 6), ("Q", 10), ("A", 1)])
@pytest.mark.parametrize(("ranks", "hard"), [("10 6", 16), ("A 7", 8), ("6 5", 11), ("3 2", 5)])
def test_each_move_is_worth_what_a_brute_force_finds(up_card, value, ranks, hard):
    brute, has_ace = BruteForce(value), "A" in ranks
    expected = {name: getattr(brute, name)(hard, has_ace) for name in ("hit", "stand", "double")}
    assert against(up_card).worths(hand(ranks)) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("rank", "value", "hands", "waiting"),
    [
        ("8", 8, 1, ()),
        ("A", 1, 1, ()),
        ("10", 10, 1, ()),
        ("8", 8, 2, (3,)),
        ("8", 8, 2, (8,)),
        ("8", 8, 3, ()),
        ("8", 8, 3, (8, 3)),
        ("5", 5, 2, (5,)),
    ],
)
def test_a_split_is_worth_what_it_adds_to_all_the_players_hands(rank, value, hands, waiting):
    brute = BruteForce(6)
    expected = brute.split(value, waiting, hands) - brute.queue(value, waiting, hands)
    others = [hand(f"{rank} {second}", is_split=True) for second in waiting]
    worths = against("6").worths(hand(f"{rank} {rank}", is_split=hands > 1), hands, others)
    assert worths[Option.SPLIT] == pytest.approx(expected, abs=1e-12)


def test_only_legal_moves_have_a_worth():
    assert list(against("6").worths(hand("8 8", is_split=True), hands=4)) == ["hit", "stand", "double"]
    assert list(against("6").worths(hand("2 3 6"))) == ["hit", "stand"]


@pytest.mark.parametrize(
    ("rules", "ranks", "row"),
    [
        (USUAL, "5 4", "HDDDDHHHHH"),
        (USUAL, "6 5", "DDDDDDDDDH"),
        (USUAL, "10 2", "HHSSSHHHHH"),
        (USUAL, "10 6", "SSSSSHHHHH"),
        (USUAL, "A 7", "SDDDDSSHHH"),
        (USUAL, "A 2 5", "SSSSSSSHHH"),
        (USUAL, "A A", "PPPPPPPPPP"),
        (USUAL, "4 4", "HHHPPHHHHH"),
        (USUAL, "8 8", "PPPPPPPPPP"),
        (USUAL, "9 9", "PPPPPSPPSS"),
        (USUAL, "K J", "SSSSSSSSSS"),
        (USUAL, "A 8", "SSSSSSSSSS"),
        (HITS_SOFT_17, "A 8", "SSSSDSSSSS"),
        (HITS_SOFT_17, "6 5", "DDDDDDDDDD"),
    ],
)
def test_best_play_is_basic_strategy(rules, ranks, row):
    assert "".join(LETTERS[against(up_card, rules).best(hand(ranks))] for up_card in UP_CARDS) == row


def test_best_play_insures_only_under_an_ace_and_when_it_pays():
    generous = BlackjackRules(payouts=(("insurance", Fraction(3)),))
    assert against("A").insures() == 0
    assert against("A", generous).insures() == Fraction(1, 2)
    assert against("K", BlackjackRules(payouts=(("insurance", Fraction(100)),))).insures() == 0


def test_a_blackjack_under_an_ace_wins_unless_the_peek_ties_it():
    assert against("A").before_peek(hand("A K")) == Fraction(9, 13) * Fraction(3, 2)
