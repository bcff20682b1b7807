import random
from collections import Counter

from bot.games.roulette.wheel import SINGLE_ZERO_WHEEL
from bot.service.results import SecureResults


def test_results_come_from_the_system_source_and_favour_no_pocket(monkeypatch):
    # 37 pockets take 6 bits. Fed each of the 64 values once, a fair draw gives each pocket once.
    values = iter(reversed(range(64)))
    monkeypatch.setattr(random, "_urandom", lambda _size: bytes([next(values) << 2]))
    draw = SecureResults().stream(None)
    assert Counter(draw(n, SINGLE_ZERO_WHEEL) for n in range(37)) == dict.fromkeys(range(37), 1)
