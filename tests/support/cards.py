"""Choosing the cards that blackjack deals."""

from bot.games.blackjack.rules.game import BLACKJACK
from bot.store.records import TableKey


def queue_cards(host, ranks, channel=1):
    host.results.queue(TableKey(1, channel, "blackjack"), *BLACKJACK.read_next(f"cards {ranks}"))
