import asyncio
import time
from functools import partial

import pytest

from bot.discord_ui.table import painter as painter_module
from bot.discord_ui.table.painter import PATIENCE_SECONDS, Painter
from bot.practice.clock import PracticeClock
from bot.service.workers.priority_queue import Priority
from bot.text.table.game_words import PendingPicture

QUICK = PendingPicture("a.png", partial(bytes, 1), "")
HUNG = PendingPicture("a.png", partial(time.sleep, 600), "")


@pytest.fixture
def clock():
    return PracticeClock()


@pytest.fixture
def painter(clock, monkeypatch):
    monkeypatch.setattr(painter_module, "DRAWING_SECONDS", 1)
    painter = Painter(clock)
    yield painter
    painter.close()


async def test_a_hung_picture_is_left_out_and_the_next_one_is_drawn(painter):
    assert await painter.draw(HUNG, Priority.HIGH) is None
    assert (await painter.draw(QUICK, Priority.HIGH)).content == bytes(1)


async def test_a_card_does_not_wait_long_behind_a_hung_picture(painter, clock):
    drawn = asyncio.gather(painter.draw(HUNG, Priority.HIGH), painter.draw(QUICK, Priority.HIGH))
    await asyncio.sleep(0)
    await clock.advance(PATIENCE_SECONDS)
    assert await drawn == [None, None]


async def test_a_results_picture_is_drawn_ahead_of_a_full_queue_of_tables(painter):
    drawn = []

    async def draw(number, priority):
        if await painter.draw(QUICK, priority):
            drawn.append(number)

    await asyncio.gather(*(draw(number, Priority.NORMAL) for number in range(150)), draw(150, Priority.HIGH))
    # The first table's picture may already be in the worker's hands.
    assert 150 in drawn[:2]
