from datetime import UTC, datetime

import pytest

from bot.core.refusal import Refusal
from bot.features.tournaments.schedule import first_start, next_start

NEW_YORK = "America/New_York"


def utc(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())


def nights(typed, zone, now, days=1):
    starts = [first_start(typed, zone, utc(now))]
    for _ in range(2):
        starts.append(next_start(starts[-1].local, days, zone, starts[-1].at))
    return [datetime.fromtimestamp(start.at, UTC).strftime("%m-%d %H:%M") for start in starts]


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("20:00", "2026-01-01T20:00"),
        ("8pm", "2026-01-01T20:00"),
        ("8.30 P.M.", "2026-01-01T20:30"),
        ("12am", "2026-01-02T00:00"),
        ("12:01pm", "2026-01-01T12:01"),
        ("12:00", "2026-01-02T12:00"),
        ("friday 20:00", "2026-01-02T20:00"),
        ("Wed at 8pm", "2026-01-07T20:00"),
        ("thursday 13:00", "2026-01-01T13:00"),
        ("thursday 11:00", "2026-01-08T11:00"),
    ],
)
def test_a_start_is_the_next_such_time_after_noon_on_a_thursday(typed, start):
    assert first_start(typed, "UTC", utc("2026-01-01T12:00")) == (utc(start), start)


@pytest.mark.parametrize("typed", ["8", "24:00", "20:60", "13pm", "0am", "friday", "someday 8pm", "2h", ""])
def test_an_unclear_time_is_refused(typed):
    with pytest.raises(Refusal, match="not_a_time_of_day"):
        first_start(typed, "UTC", 0)


def test_the_weekday_is_the_zones_own():
    assert first_start("friday 8am", "Pacific/Auckland", utc("2026-01-01T12:00")).at == utc(
        "2026-01-01T19:00"
    )


def test_a_weekly_night_keeps_its_hour_on_the_clock_across_daylight_saving():
    assert nights("fri 8pm", NEW_YORK, "2026-03-02T00:00", 7) == ["03-07 01:00", "03-14 00:00", "03-21 00:00"]


def test_a_skipped_time_comes_an_hour_later_on_that_night_only():
    assert nights("2:30", NEW_YORK, "2026-03-07T00:00") == ["03-07 07:30", "03-08 07:30", "03-09 06:30"]


def test_a_doubled_time_has_one_night():
    assert nights("1:30", NEW_YORK, "2026-10-31T00:00") == ["10-31 05:30", "11-01 05:30", "11-02 06:30"]
