import zoneinfo

import pytest

from bot.core.refusal import Refusal
from bot.service.settings.zones import read_zone, zones_like


@pytest.mark.parametrize("typed", ["America/New_York", " america/new york ", "New York"])
def test_a_zone_is_read_in_any_case_or_by_its_city(typed):
    assert read_zone(typed) == "America/New_York"


@pytest.mark.parametrize(
    "typed", ["Mars/Olympus", "", "America", "localtime", "zone.tab", "Cordoba", "GMT+2"]
)
def test_what_names_no_one_zone_is_refused(typed):
    with pytest.raises(Refusal, match="not_a_zone"):
        read_zone(typed)


def test_a_zone_whose_city_starts_with_the_text_is_suggested_first():
    assert zones_like("par")[:2] == ["America/Paramaribo", "Europe/Paris"]


def test_every_zone_loads_on_a_host_with_no_zone_database():
    zoneinfo.reset_tzpath([])
    try:
        assert all(zoneinfo.ZoneInfo.no_cache(name) for name in zones_like(""))
    finally:
        zoneinfo.reset_tzpath()
