"""The host's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated, Literal

import click
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.imports.encoding import encoding_of
from bot.store.engines.location import Location, location_of

_Level = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda text: str(text).upper())
]
_Format = Annotated[Literal["text", "json"], BeforeValidator(lambda text: str(text).lower())]
_Location = Annotated[
    Location, NoDecode, BeforeValidator(lambda given: location_of(given) if isinstance(given, str) else given)
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CROUPIER_",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: _Location = Path("data/croupier.db")
    backups: int = Field(default=7, ge=0, le=10**6)
    log_level: _Level = "INFO"
    log_format: _Format = "text"
    flood_rate: float = Field(default=10, ge=0, le=10**6)
    flood_burst: int = Field(default=60, ge=1, le=10**9)
    request_rate: float = Field(default=40, ge=1, le=10**6)
    health_port: int | None = Field(default=None, ge=1, le=65_535)
    health_host: str = "127.0.0.1"


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Read the settings. The environment outranks the file."""
    if not env_file.is_file():
        return Settings()
    return Settings(_env_file=env_file, _env_file_encoding=encoding_of(env_file.read_bytes()))


def checked_settings() -> Settings:
    """For a shell command: a wrong setting ends it with one sentence."""
    try:
        return load_settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name, cause = str(problem["loc"][0]).upper(), problem["msg"].removeprefix("Value error, ")
        raise click.ClickException(f"CROUPIER_{name} is wrong: {cause}.") from None
    except (OSError, UnicodeError) as error:
        raise click.ClickException(f".env cannot be read: {error}. Save it as UTF-8.") from None
