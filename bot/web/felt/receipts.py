"""The latest receipts of a watched table, which are kept so that no result costs a query."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from bot.core.receipts import Receipt, combined
from bot.store.records import Round
from bot.text.felt import as_text
from bot.text.table.game_words import GameWords
from bot.text.table.receipts import bet_lines
from bot.web.felt.protocol import ReceiptShown

ROUNDS_KEPT = 20


class RecentReceipts:
    def __init__(self, words: GameWords) -> None:
        self._words = words
        self._rounds: dict[int, tuple[Round, dict[int, Receipt]]] = {}
        """By number, newest first, each round with its receipts by account."""

    def add(self, rounds: Iterable[Round]) -> None:
        """Keep the rounds that decided a bet. They may come in any order, and more than once."""
        if new := {one.number: (one, {r.account: r for r in one.receipts}) for one in rounds if one.receipts}:
            self._rounds = dict(sorted((self._rounds | new).items(), reverse=True)[:ROUNDS_KEPT])

    def latest_number(self, account: int) -> int | None:
        return next((played.number for played, _receipt in self._own(account)), None)

    def shown(self, account: int, count: int = ROUNDS_KEPT) -> list[ReceiptShown]:
        """Word a player's latest receipts. The rounds that played a table out share a seed, and a receipt."""
        by_seed = groupby(self._own(account), key=lambda own: own[0].seed)
        return [self._joined(list(own)) for _seed, own in islice(by_seed, count)]

    def _own(self, account: int) -> Iterator[tuple[Round, Receipt]]:
        return ((played, paid[account]) for played, paid in self._rounds.values() if account in paid)

    def _joined(self, own: list[tuple[Round, Receipt]]) -> ReceiptShown:
        [receipt] = combined(receipt for _played, receipt in reversed(own))
        return ReceiptShown(
            number=own[0][0].number,
            outcome=", ".join(self._words.outcome(played.result) for played, _receipt in reversed(own)),
            net=None if all(line.moved_to for line in receipt.lines) else receipt.net,
            in_contest=bool(own[0][0].tournament),
            lines=[as_text(line, now=0) for line in bet_lines(receipt)],
        )
