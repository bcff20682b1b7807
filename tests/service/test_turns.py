from contextlib import ExitStack

import pytest

from bot.core.refusal import Refusal
from bot.service.workers.turns import Turns


def test_an_asker_has_one_turn_and_the_turns_have_an_end():
    turns = Turns(2, already="already", busy="busy")
    with ExitStack() as taken:
        for asker in range(2):
            taken.enter_context(turns.take(asker))
        for asker, code in [(0, "already"), (9, "busy")]:
            with pytest.raises(Refusal, match=code):
                taken.enter_context(turns.take(asker))
    with turns.take(0):
        pass
