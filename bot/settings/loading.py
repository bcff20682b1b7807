"""Gathering the settings from `.env` and the environment."""

import os
import sqlite3
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.settings.env_file import check_env_file
from bot.settings.errors import SetupError
from bot.settings.model import NAMES, Settings
from bot.settings.spelling import check_spelling
from bot.settings.values import bare

ENV_FILE = Path(".env")
_OLDEST_SQLITE = (3, 37)
"""The first version of SQLite that has STRICT tables."""


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """Read the settings, or raise SetupError. The environment outranks the file."""
    file = check_env_file(env_file)
    in_environment = [name.upper() for name, value in os.environ.items() if bare(value)]
    places = dict.fromkeys(file.given, str(env_file)) | dict.fromkeys(in_environment, "the environment")
    check_spelling(places, file.given)
    names = {name: f"{name} in {places[name]}" for name in NAMES if name in places}
    as_typed: dict[str, Any] = {}
    if file.windows_path and "CROUPIER_DATABASE" not in in_environment:
        as_typed["database"] = file.windows_path
    try:
        settings = Settings(_env_file=env_file, _env_file_encoding=file.encoding, **as_typed)
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][0])
        name = field if field in NAMES else f"CROUPIER_{field.upper()}"
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SetupError(f"{names.get(name, name)} is wrong: {cause}.") from None
    if settings.web_url and not settings.web_port:
        raise SetupError(
            f"{names['CROUPIER_WEB_URL']} needs CROUPIER_WEB_PORT, the port on which the felt is served."
        )
    if settings.web_port and settings.web_port == settings.health_port:
        raise SetupError(f"{names['CROUPIER_WEB_PORT']} is the health check's port too. Give each its own.")
    return settings


def checked_settings() -> Settings:
    """Read the settings, and check that this Python can open the database that they name."""
    settings = load_settings()
    if isinstance(settings.database, Path):
        need_recent_sqlite()
    return settings


def need_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Croupier needs 3.37 or later. "
            "Use a Python that brings its own, as `uv run --managed-python croupier` does, or a newer image."
        )
