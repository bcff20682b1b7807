from pathlib import Path

import pytest

from bot.store.engines.location import PostgresUrl, location_of


@pytest.mark.parametrize(
    "typed", ["data/croupier.db", "postgres/casino.db", r"C:\casino\a=b.db", "me@home.db"]
)
def test_a_file_stays_a_file(typed):
    assert location_of(typed) == Path(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://ann:1/hunter2@host/casino",
        "postgresql+asyncpg://ann:hunter2@host/casino",
        "postgresql://ann:hunter2#@host/casino",
        "postgresql://ann:hunter2?x@host/casino",
        "postgresql://ann:hunter2?x=y@host/casino",
        "postgresql://ann:1?hunter2@host/casino",
        "postgresql://ann:x@hunter2@host/casino",
    ],
)
def test_a_mistyped_url_is_not_taken_for_a_file_or_repeated(typed):
    with pytest.raises(ValueError, match="must") as raised:
        location_of(typed)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "typed", ["postgresql://host:5432?user=ann@work", "postgresql://[::1]?user=ann@work"]
)
def test_an_option_may_hold_an_at_sign(typed):
    assert location_of(typed) == PostgresUrl(typed)


def test_a_url_keeps_its_options_and_hides_its_password():
    url = location_of(" Postgres://ann:hunter2@host/casino?connect_timeout=10&password=hunter2 ")
    assert url == PostgresUrl("postgres://ann:hunter2@host/casino?connect_timeout=10&password=hunter2")
    assert f"{url} {url!r}" == "postgres://host/casino postgres://host/casino"
