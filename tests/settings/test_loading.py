import os
import sqlite3
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import SetupError, checked_settings, load_settings

DEFAULT = Path("data/croupier.db")


@pytest.fixture(autouse=True)
def new_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("CROUPIER", "DISCORD"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture(params=[".env", "the environment"])
def give(request, monkeypatch):
    """Set a variable in the file, or as `docker --env-file` would from the same line."""

    def give(name, value):
        if request.param == ".env":
            with Path(".env").open("a", encoding="utf-8") as file:
                file.write(f"{name}={value}\n")
        else:
            monkeypatch.setenv(name, value)

    give.place = request.param
    return give


def from_file(text):
    Path(".env").write_text(text, encoding="utf-8")
    return load_settings()


def refusal():
    with pytest.raises(SetupError) as raised:
        checked_settings()
    return raised.value.message


def make(path):
    path.parent.mkdir(parents=True)
    path.touch()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_an_env_file_is_read_however_it_was_saved(encoding, newline):
    lines = ['DISCORD_TOKEN = "abc"', "# The casino", "export croupier_database=Zoë.db", ""]
    Path(".env").write_bytes(newline.join(lines).encode(encoding))
    assert load_settings().token.get_secret_value() == "abc"
    assert load_settings().database == Path("Zoë.db")


@pytest.mark.parametrize(
    "typed", ['"a.b"', "'a.b'", "“a.b”", "Bot a.b", '"Bot a.b"', 'bot "a.b"', " a.b \r", "a.b # mine"]
)
def test_a_token_is_found_in_what_surrounds_it(give, typed):
    give("DISCORD_TOKEN", typed)
    assert load_settings().token.get_secret_value() == "a.b"


@pytest.mark.parametrize(
    ("field", "typed", "expected"),
    [
        ("backups", '"3"', 3),
        ("backups", '""', 7),
        ("health_port", "'8080' # for Prometheus", 8080),
        ("health_host", '"::1"', "::1"),
        ("log_level", '"debug"', "DEBUG"),
        ("log_format", "json #for Loki", "json"),
        ("flood_rate", '"0.5"', 0.5),
        ("database", '""', DEFAULT),
        ("database", " # not yet", DEFAULT),
        ("database", '"my casino.db"', Path("my casino.db")),
        ("database", '"casino # 2.db"', Path("casino # 2.db")),
        ("database", "casino.db  # the real one", Path("casino.db")),
        ("database", "bob's/casino.db", Path("bob's/casino.db")),
        ("database", r'"C:\bots\new\table.db"', Path(r"C:\bots\new\table.db")),
        ("database", r'"\\nas\bots\casino.db"', Path(r"\\nas\bots\casino.db")),
        ("database", r"'\\nas\bots\casino.db'", Path(r"\\nas\bots\casino.db")),
        ("database", r"C:\bots\new.db", Path(r"C:\bots\new.db")),
    ],
)
def test_a_value_means_the_same_in_the_file_and_through_docker(give, field, typed, expected):
    give(f"CROUPIER_{field.upper()}", typed)
    assert getattr(load_settings(), field) == expected


def test_a_url_may_be_in_quotes(give):
    give("CROUPIER_DATABASE", '"postgresql://bot:pa$HOME@db/casino"')
    assert load_settings().database.secret == "postgresql://bot:pa$HOME@db/casino"


def test_doubled_backslashes_in_quotes_are_single_ones():
    assert from_file(r'CROUPIER_DATABASE="C:\\bots\\new.db"').database == Path(r"C:\bots\new.db")


@pytest.mark.parametrize("path", ["casino #2.db", "casino #b/chips.db"])
def test_a_hash_in_a_path_is_no_comment(monkeypatch, path):
    monkeypatch.setenv("CROUPIER_DATABASE", path)
    assert load_settings().database == Path(path)


@pytest.mark.parametrize("typed", ["~/casino.db", '"~/casino.db"', "$HOME/casino.db", "${HOME}/casino.db"])
def test_a_path_may_start_at_home(give, tmp_path, typed):
    give("CROUPIER_DATABASE", typed)
    assert load_settings().database == tmp_path / "home" / "casino.db"


def test_a_casino_in_a_folder_named_tilde_is_not_left_behind(tmp_path):
    make(tmp_path / "~" / "casino.db")
    assert from_file("CROUPIER_DATABASE=~/casino.db").database == Path("~/casino.db")
    make(tmp_path / "home" / "casino.db")
    assert "Give the full path of one" in refusal()


@pytest.mark.parametrize("on_disk", ["caf\u00e9", "cafe\u0301"])
@pytest.mark.parametrize("typed", ["caf\u00e9", "cafe\u0301"])
def test_an_accent_finds_the_casino_however_it_is_composed(tmp_path, on_disk, typed):
    make(tmp_path / on_disk / "casino.db")
    assert from_file(f"CROUPIER_DATABASE={typed}/casino.db").database.samefile(f"{on_disk}/casino.db")


def test_a_path_that_the_locale_cannot_spell_is_refused(monkeypatch):
    Path(".env").write_text("CROUPIER_DATABASE=café.db", encoding="utf-8")
    monkeypatch.setattr(os, "fsencode", lambda path: str(path).encode("ascii"))
    assert refusal().endswith("Set PYTHONUTF8=1.")


def test_the_environment_outranks_the_file_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("CROUPIER_BACKUPS", "1")
    monkeypatch.setenv("DISCORD_TOKEN", '""')
    settings = from_file("CROUPIER_BACKUPS=2\nDISCORD_TOKEN=abc")
    assert (settings.backups, settings.token.get_secret_value()) == (1, "abc")


def test_another_programs_variable_may_have_the_name_of_a_field():
    assert from_file("BACKUPS=1\nLOG_LEVEL=trace").backups == 7


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('DISCORD_TOKEN="s3cret\nCROUPIER_DATABASE=real.db', 1),
        ('# Mine\r\n\r\n\r\nDISCORD_TOKEN="s3cret\r\nCROUPIER_DATABASE="real.db"', 4),
        ('DISCORD_TOKEN="s3cret\nCROUPIER_BACKUPS=3"', 1),
        ('OTHER="s3cret\nCROUPIER_DATABASE=real.db"', 1),
        ("DISCORD_TOKEN=\ns3cret", 2),
        ("\nDISCORD_TOKEN: s3cret", 2),
        ("DISCORD_TOKEN:s3cret", 1),
        ("set DISCORD_TOKEN=s3cret", 1),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_not_shown(text, line):
    Path(".env").write_bytes(text.encode())
    assert refusal().startswith(f"Line {line} of .env ")
    assert "s3cret" not in refusal()


def test_other_programs_may_share_the_file():
    text = 'KEY="a\nb"\nSAYS="a\\n\\"b\\""\nHOME\nDIR=x\nCROUPIER_DATABASE=${DIR}/casino.db'
    assert from_file(text).database == Path("x/casino.db")


def test_a_path_with_an_unclosed_quote_is_refused(monkeypatch):
    monkeypatch.setenv("CROUPIER_DATABASE", '"real.db')
    assert refusal() == "CROUPIER_DATABASE in the environment is wrong: it has a quote at only one end."


def test_a_wrong_value_is_named_with_its_place(give):
    give("CROUPIER_BACKUPS", "-1")
    assert refusal().startswith(f"CROUPIER_BACKUPS in {give.place} is wrong: it should be greater")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("CROUPEIR_DATABASE", "CROUPIER_DATABASE"),
        ("CROUPIER-DATABSE", "CROUPIER_DATABASE"),
        ("CROUPIER_DB", "CROUPIER_DATABASE"),
        ("CROUPIER_DATABASE_URL", "CROUPIER_DATABASE"),
        ("CROUPIER_BACKUP", "CROUPIER_BACKUPS"),
        ("CROUPIER_LOGLEVEL", "CROUPIER_LOG_LEVEL"),
        ("CROUPIER_TOKEN", "DISCORD_TOKEN"),
        ("CROUPIER_CLIENT_SECRET", "DISCORD_CLIENT_SECRET"),
        ("DISCROD_TOKEN", "DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
    ],
)
def test_a_misspelt_name_gets_the_right_one(give, typed, meant):
    give(typed, "s3cret")
    assert refusal().startswith(f"{typed} in {give.place} is not a setting. Did you mean {meant}?")
    assert "s3cret" not in refusal()


@pytest.mark.parametrize(("name", "meant"), [("DATABASE", "CROUPIER_DATABASE"), ("TOKEN", "DISCORD_TOKEN")])
def test_the_file_may_not_drop_the_prefix_of_the_database_or_the_token(name, meant):
    Path(".env").write_text(f"{name}=x")
    assert f"Did you mean {meant}?" in refusal()


def test_a_name_without_the_prefix_is_another_programs_beside_ours_or_in_the_environment(monkeypatch):
    assert from_file("DATABASE=x\nCROUPIER_DATABASE=y").database == Path("y")
    monkeypatch.setenv("DATABASE", "x")
    assert from_file("").database == DEFAULT


def test_other_programs_variables_are_left_alone(give):
    give("DISCORD_TOKEN", "abc")
    kubernetes = ["CROUPIER_PORT", "CROUPIER_SERVICE_HOST", "CROUPIER_DATABASE_PORT"]
    others = ["CROUPIER", "CROUPIER_HEALTH_URL", "DISCORD_TOKEN_2", "DATABASE_URL", "POSTGRES_PASSWORD"]
    for name in kubernetes + others:
        give(name, "x")
    assert load_settings().database == DEFAULT


def test_env_txt_is_noticed_only_where_there_is_no_env():
    Path(".env.txt").write_text("CROUPIER_DATABASE=real.db")
    assert refusal().startswith("There is no .env, but there is .env.txt")
    assert from_file("").database == DEFAULT


@pytest.mark.parametrize("command", ["audit", "play --terminal", "doctor"])
def test_an_old_sqlite_gets_a_sentence(monkeypatch, command):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    done = CliRunner().invoke(main, command.split())
    assert done.exit_code == 1
    assert "This Python has SQLite 3.36.0, and Croupier needs 3.37 or later." in done.output


def test_postgresql_needs_no_recent_sqlite(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setenv("CROUPIER_DATABASE", "postgresql://db/casino")
    assert str(checked_settings().database) == "postgresql://db/casino"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("${NO_SUCH_URL}", "not set"),
        ("${NO_SUCH_FOLDER}/casino.db", "not set"),
        ("$NO_SUCH_FOLDER/casino.db", "not set"),
        ("postgres:/bob:hunter2@db/casino", "start with postgresql://"),
        ("postgresql//bob:hunter2@db/casino", "start with postgresql://"),
        ("bob:hunter2@db:5432/casino", "start with postgresql://"),
        ("user=bob password=hunter2 host=db", "start with postgresql://"),
        ("psql 'postgresql://bob:hunter2@db/casino'", "Keep only its URL"),
    ],
)
def test_what_was_not_meant_as_a_file_opens_no_empty_casino(give, typed, words):
    give("CROUPIER_DATABASE", typed)
    assert words in refusal()
    assert "hunter2" not in refusal()


@pytest.mark.parametrize("typed", ["postgres/casino.db", r"C:\bob@home\casino.db", "/srv/bot@1/casino.db"])
def test_a_path_may_look_a_little_like_a_url(give, typed):
    give("CROUPIER_DATABASE", typed)
    assert load_settings().database == Path(typed)


def test_a_variable_that_is_not_set_may_have_a_default():
    assert from_file("CROUPIER_DATABASE=${NO_SUCH_FOLDER:-x}/casino.db").database == Path("x/casino.db")
