import asyncio
import time
from functools import partial
from unittest.mock import Mock

import pytest

from bot.discord_ui.table import sender as sender_module
from bot.discord_ui.table.sender import PATIENCE_SECONDS, Sender
from bot.practice.clock import PracticeClock
from bot.service.workers.priority_queue import Priority
from bot.store.records import TableKey
from bot.text.message import Message
from bot.text.table.game_words import PendingPicture

MESSAGE = Message("17, black.")
QUICK, HUNG = (
    PendingPicture("a.png", partial(bytes, 1), ""),
    PendingPicture("a.png", partial(time.sleep, 600), ""),
)


@pytest.fixture
def clock():
    return PracticeClock()


@pytest.fixture
def sender(clock, monkeypatch):
    monkeypatch.setattr(sender_module, "DRAWING_SECONDS", 1)
    sender = Sender(Mock(), Mock(), clock)
    yield sender
    sender.close()


def table(number):
    return TableKey(1, number, "roulette")


async def test_a_hung_picture_is_left_out_and_the_tables_next_one_is_drawn(sender):
    assert await sender.illustrate(table(1), MESSAGE, HUNG) == MESSAGE
    assert len((await sender.illustrate(table(1), MESSAGE, QUICK)).attachments) == 1


async def test_a_message_does_not_wait_long_behind_a_hung_picture(sender, clock):
    notes = asyncio.gather(
        sender.illustrate(table(1), MESSAGE, HUNG), sender.illustrate(table(2), MESSAGE, QUICK)
    )
    await asyncio.sleep(0)
    await clock.advance(PATIENCE_SECONDS)
    assert await notes == [MESSAGE, MESSAGE]


async def test_a_results_picture_is_drawn_ahead_of_a_full_queue_of_tables(sender):
    drawn = []

    async def draw(number, *priority):
        if (await sender.illustrate(table(number), MESSAGE, QUICK, *priority)).attachments:
            drawn.append(number)

    await asyncio.gather(*(draw(number, Priority.NORMAL) for number in range(150)), draw(150))
    # The first table's picture may already be in the worker's hands.
    assert 150 in drawn[:2]
