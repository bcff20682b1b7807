"""Gathering the settings from `.env` and the environment."""

import os
from collections.abc import Container
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.settings.env_file import read_env_file
from bot.settings.errors import SetupError
from bot.settings.model import FIELDS, Settings
from bot.settings.spelling import UNPREFIXED, setting_meant_by
from bot.settings.sqlite_version import need_recent_sqlite
from bot.settings.values import bare

ENV_FILE = Path(".env")
_ENVIRONMENT = "the environment"


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """Read the settings, or raise SetupError. The environment outranks the file."""
    sources = {
        # The file's parser has dropped comments already, so a `#` that is left is part of the value.
        str(env_file): {
            name: value if "#" in value else bare(value) for name, value in read_env_file(env_file).items()
        },
        _ENVIRONMENT: {name.upper(): bare(value) for name, value in os.environ.items()},
    }
    # Every field is given, so that Settings takes none from the environment as it was typed.
    values: dict[str, Any] = {field: about.default for field, about in Settings.model_fields.items()}
    origins = {}
    for place, variables in sources.items():
        for name, field in FIELDS.items():
            if variables.get(name):
                values[field], origins[field] = variables[name], f"{name} in {place}"
    for place, variables in sources.items():
        _check_spelling(variables, place, given=origins)
    try:
        settings = Settings(DISCORD_TOKEN=values.pop("token"), **values)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SetupError(f"{origins[str(problem['loc'][0])]} is wrong: {cause}.") from None
    if settings.web_url and not settings.web_port:
        raise SetupError(
            f"{origins['web_url']} needs CROUPIER_WEB_PORT, the port on which the felt is served."
        )
    if settings.web_port and settings.web_port == settings.health_port:
        raise SetupError(f"{origins['web_port']} is the health check's port too. Give each its own.")
    return settings


def checked_settings() -> Settings:
    """For a shell command that goes on to open the database."""
    settings = load_settings()
    if isinstance(settings.database, Path):
        need_recent_sqlite()
    return settings


def _check_spelling(variables: dict[str, str], place: str, given: Container[str]) -> None:
    for name in filter(variables.get, variables):
        meant = setting_meant_by(name)
        if place != _ENVIRONMENT and name in UNPREFIXED and FIELDS[UNPREFIXED[name]] not in given:
            meant = UNPREFIXED[name]
        # Beside a real token, DISCORD_TOKEN_2 is another bot's.
        if meant and not (FIELDS[meant] == "token" and "token" in given):
            raise SetupError(
                f"{name} in {place} is not a setting. Did you mean {meant}? Rename it, or remove it."
            )
