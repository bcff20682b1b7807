"""`croupier`, with known cards and dice in one channel, so that the rare moves can be made there.

Every throw is a hard four. Every player is dealt two eights, and the dealer an ace and an eight.
"""

import os
from collections.abc import Sequence
from typing import cast
from unittest import mock

from bot.cli import main
from bot.core.game import R, ResultStream
from bot.games.craps.rules.dice import Throw
from bot.service.results import SecureResults
from bot.store.records import TableKey


def _stream(_results: SecureResults, key: TableKey, fair: ResultStream) -> ResultStream:
    def stacked(index: int, _outcomes: Sequence[R], /) -> R:
        is_up_card = index == int(os.environ["STACKED_SEATS"])
        return cast(R, Throw(2, 2) if key.game == "craps" else "A♠" if is_up_card else "8♠")

    return stacked if key.channel_id == int(os.environ["STACKED_CHANNEL"]) else fair


if __name__ == "__main__":
    with mock.patch.object(SecureResults, "stream", _stream):
        main(prog_name="croupier")
