"""Checking a refusal by the sentence that a player would read."""

import re
from contextlib import contextmanager

import pytest

from bot.core.refusal import Refusal
from bot.installed import phrasebook

PHRASEBOOK = phrasebook()


@contextmanager
def refused(pattern):
    with pytest.raises(Refusal) as raised:
        yield raised
    assert re.search(pattern, PHRASEBOOK.say(raised.value)), PHRASEBOOK.say(raised.value)


async def refusal_of(work):
    """Its sentence, or None if the work is accepted."""
    try:
        await work
    except Refusal as refusal:
        return PHRASEBOOK.say(refusal)
    return None
