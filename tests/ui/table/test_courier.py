import asyncio
import time
from functools import partial
from unittest.mock import AsyncMock, Mock

import pytest

from bot.practice.clock import PracticeClock
from bot.service.priority_queue import Priority
from bot.store.records import Place
from bot.ui.notes import Note
from bot.ui.table import courier as courier_module
from bot.ui.table.courier import PATIENCE_SECONDS, Courier
from bot.ui.views.base import Sketch

NOTE = Note("17, black.")
QUICK, HUNG = Sketch("a.png", partial(bytes, 1), ""), Sketch("a.png", partial(time.sleep, 600), "")


@pytest.fixture
def clock():
    return PracticeClock()


@pytest.fixture
def courier(clock, monkeypatch):
    monkeypatch.setattr(courier_module, "DRAWING_SECONDS", 1)
    courier = Courier(Mock(), AsyncMock(), Mock(), clock)
    yield courier
    courier.close()


def table(number):
    return Place(1, number, "roulette")


async def test_a_hung_picture_is_left_out_and_the_tables_next_one_is_drawn(courier):
    assert await courier.illustrate(table(1), NOTE, HUNG) == NOTE
    assert len((await courier.illustrate(table(1), NOTE, QUICK)).pictures) == 1


async def test_a_message_does_not_wait_long_behind_a_hung_picture(courier, clock):
    notes = asyncio.gather(
        courier.illustrate(table(1), NOTE, HUNG), courier.illustrate(table(2), NOTE, QUICK)
    )
    await asyncio.sleep(0)
    await clock.advance(PATIENCE_SECONDS)
    assert await notes == [NOTE, NOTE]


async def test_a_results_picture_is_drawn_ahead_of_a_full_queue_of_tables(courier):
    drawn = []

    async def draw(number, *priority):
        if (await courier.illustrate(table(number), NOTE, QUICK, *priority)).pictures:
            drawn.append(number)

    await asyncio.gather(*(draw(number, Priority.NORMAL) for number in range(150)), draw(150))
    # The first table's picture may already be in the worker's hands.
    assert 150 in drawn[:2]
