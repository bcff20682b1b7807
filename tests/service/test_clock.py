from types import SimpleNamespace

from bot.service import clock


def test_the_clock_follows_a_jump_forward_and_slows_down_for_one_back(monkeypatch):
    system = SimpleNamespace(day=1_000, steady=0)
    monkeypatch.setattr(
        clock, "time", SimpleNamespace(time=lambda: system.day, monotonic=lambda: system.steady)
    )
    ours, seen = clock.SystemClock(), []
    for system.day, system.steady in [(5_000, 10), (4_990, 20), (5_300, 330)]:
        seen.append(ours.now())
    assert seen == [5_000, 5_009, 5_300]
