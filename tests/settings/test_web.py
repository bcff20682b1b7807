"""The settings that turn the web felt on."""

import os

import pytest

from bot.settings import SetupError, load_settings


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("CROUPIER", "DISCORD"))]:
        monkeypatch.delenv(name)

    def load(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return load_settings(tmp_path / ".env")

    return load


def refusal(load, **variables):
    with pytest.raises(SetupError) as raised:
        load(**variables)
    return raised.value.message


def test_the_felt_is_off_until_it_has_a_port(load):
    settings = load(CROUPIER_WEB_PORT="", CROUPIER_WEB_URL="")
    assert (settings.web_port, settings.web_url, settings.client_secret) == (None, None, None)


def test_it_listens_on_loopback_unless_a_host_is_named(load):
    settings = load(CROUPIER_WEB_PORT="8080")
    assert (settings.web_host, settings.web_port) == ("127.0.0.1", 8080)
    assert load(CROUPIER_WEB_HOST="::").web_host == "::"


@pytest.mark.parametrize("port", ["0", "65536", "-1", "eighty", "127.0.0.1:80"])
def test_a_bad_port_names_its_variable(load, port):
    message = refusal(load, CROUPIER_WEB_PORT=port)
    assert message.startswith("CROUPIER_WEB_PORT in the environment is wrong: it should be")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://casino.example.com/", "https://casino.example.com"),
        ("HTTPS://Casino.Example.com:443", "https://casino.example.com"),
        ('"http://example.com:8080/casino/"', "http://example.com:8080/casino"),
        ("https://café.example", "https://xn--caf-dma.example"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_the_address_is_written_as_a_browser_will_write_it(load, typed, address):
    assert load(CROUPIER_WEB_PORT="8080", CROUPIER_WEB_URL=typed).web_url == address


@pytest.mark.parametrize(
    "typed",
    [
        "casino.example.com",
        "wss://example.com",
        "https://",
        "https://ann:hunter2@example.com",
        "https://example.com/?table=1",
        "https://example.com/#felt",
    ],
)
def test_a_bad_address_is_shown_a_good_one(load, typed):
    assert refusal(load, CROUPIER_WEB_PORT="8080", CROUPIER_WEB_URL=typed) == (
        "CROUPIER_WEB_URL in the environment is wrong: "
        "it should be an address such as https://casino.example.com."
    )


@pytest.mark.parametrize("typed", ["https://example.com:99999", "https://example.com:port", "http://[::1"])
def test_an_address_that_cannot_be_read_names_its_variable(load, typed):
    message = refusal(load, CROUPIER_WEB_PORT="8080", CROUPIER_WEB_URL=typed)
    assert message.startswith("CROUPIER_WEB_URL in the environment is wrong: ")


def test_an_address_needs_a_port(load):
    assert "needs CROUPIER_WEB_PORT" in refusal(load, CROUPIER_WEB_URL="https://example.com")


def test_the_felt_and_the_health_check_cannot_share_a_port(load):
    assert "Give each its own" in refusal(load, CROUPIER_WEB_PORT="8080", CROUPIER_HEALTH_PORT="8080")


def test_the_client_secret_is_read_and_never_shown(load):
    settings = load(CROUPIER_WEB_PORT="8080", DISCORD_CLIENT_SECRET="hunter2")
    assert settings.client_secret.get_secret_value() == "hunter2"
    assert "hunter2" not in repr(settings)


def test_a_misspelt_name_is_told_the_right_one(load):
    assert "Did you mean CROUPIER_WEB_PORT?" in refusal(load, CROUPIER_WEBPORT="8080")
