from contextlib import ExitStack

import pytest

from bot.core.refusal import Refusal
from bot.service.uploads import MOST_AT_ONCE, Uploads


def test_a_server_has_one_place_in_the_queue_and_the_queue_has_an_end():
    uploads = Uploads()
    with ExitStack() as turns:
        for guild in range(MOST_AT_ONCE):
            turns.enter_context(uploads.turn(guild, 1))
        with pytest.raises(Refusal, match="this server's last import"):
            turns.enter_context(uploads.turn(0, 1))
        with pytest.raises(Refusal, match="other servers' imports"):
            turns.enter_context(uploads.turn(99, 1))
    with pytest.raises(Refusal, match="stops at 10 MB"), uploads.turn(0, 10**7 + 1):
        pass
