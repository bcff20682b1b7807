"""Random rounds of several players, against a dealer that shares no code with the game."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.blackjack.rules.table import Deal, Phase
from tests.support.pure import PureTable

POINTS = {"A": 11, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 11)}
# Rich in aces and pairs, so that the rare paths are common.
SHOE = [*POINTS, *"AA88888K"]
RICH = 10**6


def count(cards):
    """The points, and whether they are soft."""
    points, aces = sum(POINTS[card] for card in cards), cards.count("A")
    while points > 21 and aces:
        points, aces = points - 10, aces - 1
    return points, aces > 0


def natural(cards):
    return len(cards) == 2 and count(cards)[0] == 21


class Round:
    """Plays at random. It notes the cards that it draws, and each move with those that were legal."""

    def __init__(self, chance, stakes):
        self.chance, self.stakes, self.cards, self.moves = chance, stakes, [], []
        self.hands = {player: [{"cards": [], "stake": stake}] for player, stake in stakes.items()}
        self.dealer, self.insured = [], Counter()
        for _ in range(2):
            for cards in (*(hands[0]["cards"] for hands in self.hands.values()), self.dealer):
                self.draw(cards)

    def draw(self, cards):
        self.cards.append(self.chance.choice(SHOE))
        cards.append(self.cards[-1])

    def choose(self, player, legal):
        move = "split" if "split" in legal and self.chance.random() < 0.7 else self.chance.choice(legal)
        self.moves.append((player, move, legal))
        return move

    def open_hand(self, player):
        return next((h for h in self.hands[player] if "done" not in h and count(h["cards"])[0] < 21), None)

    def move(self, player):
        hand, hands = self.open_hand(player), self.hands[player]
        cards, legal = hand["cards"], ["hit", "stand"]
        if len(cards) == 2:
            legal += ["double", *["split"] * (POINTS[cards[0]] == POINTS[cards[1]] and len(hands) < 4)]
        move = self.choose(player, legal)
        if move != "stand":
            new = {"cards": [cards.pop()], "stake": hand["stake"]} if move == "split" else None
            self.draw(cards)
        if move == "split":
            hands.insert([h is hand for h in hands].index(True) + 1, new)
            self.draw(new["cards"])
            if cards[0] == "A":
                hand["done"] = new["done"] = True
        elif move != "hit":
            hand.update(done=True, stake=hand["stake"] * (2 if move == "double" else 1))

    def play(self, hits_soft_17):
        for player, stake in self.stakes.items():
            if self.dealer[0] == "A" and stake > 1 and self.choose(player, ["insure", "decline"]) == "insure":
                self.insured[player] = stake // 2
        if natural(self.dealer):
            return
        while waiting := [player for player in self.hands if self.open_hand(player)]:
            self.move(self.chance.choice(waiting))
        live = [h for p, hands in self.hands.items() if not self.has_natural(p) for h in hands]
        if any(count(hand["cards"])[0] <= 21 for hand in live):
            while count(self.dealer)[0] < 17 or (hits_soft_17 and count(self.dealer) == (17, True)):
                self.draw(self.dealer)

    def has_natural(self, player):
        return len(self.hands[player]) == 1 and natural(self.hands[player][0]["cards"])

    def net(self, player, pays):
        stake, insured = self.stakes[player], self.insured[player]
        if natural(self.dealer):
            return 2 * insured - (0 if self.has_natural(player) else stake)
        if self.has_natural(player):
            return int(stake * pays) - insured
        house = count(self.dealer)[0] if count(self.dealer)[0] <= 21 else 0
        scores = ((count(hand["cards"])[0], hand["stake"]) for hand in self.hands[player])
        return sum(-bet if own > 21 or own < house else bet * (own > house) for own, bet in scores) - insured


@pytest.mark.parametrize(
    ("seed", "hits_soft_17", "pays"), [(1, False, Fraction(3, 2)), (2, True, Fraction(6, 5))]
)
def test_every_card_move_and_payment_agrees(seed, hits_soft_17, pays):
    chance, seen = random.Random(seed), Counter()
    payouts = {"blackjack": {"blackjack": pays}}
    table = PureTable(BLACKJACK, starting_chips=RICH, dealer_hits_soft_17=hits_soft_17, payouts=payouts)
    wallets = dict.fromkeys(range(1, 6), RICH)
    for player in wallets:
        table.do(BLACKJACK.moves["join"], player)
    for _ in range(400):
        players = sorted(chance.sample(list(wallets), chance.randint(1, 5)))
        expected = Round(chance, {player: chance.choice([1, 2, 5, 15, 100]) for player in players})
        expected.play(hits_soft_17)
        table.queue = [rank + chance.choice("♠♥♦♣") for rank in expected.cards]
        for player in reversed(players):
            table.bet(expected.stakes[player], "blackjack", by=player)
        for player in players:
            table.do(Deal(), player)
        for player, move, legal in expected.moves:
            assert BLACKJACK.legal_moves(table.table, table.seat(player)) == set(legal)
            table.do(BLACKJACK.moves[move], player)
        for player in players:
            wallets[player] += expected.net(player, pays)
        assert (table.table.phase, table.queue) == (Phase.BETTING, [])
        assert {player: table.wallet(player) for player in wallets} == wallets
        seen.update(move for _, move, _ in expected.moves)
        seen.update(len(hands) for hands in expected.hands.values())
    assert min(seen[what] for what in ("hit", "stand", "double", "split", "insure", "decline", 4)) >= 10
