"""The host's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated, Literal

import click
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.encoding import encoding_of

_Level = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda text: str(text).upper())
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
    database: Path = Path("data/croupier.db")
    backups: int = Field(default=7, ge=0)
    log_level: _Level = "INFO"
    flood_rate: float = Field(default=10, ge=0, le=10**6)
    flood_burst: int = Field(default=60, ge=1)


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
        raise click.ClickException(
            f"CROUPIER_{str(problem['loc'][0]).upper()} is wrong: {problem['msg']}."
        ) from None
    except (OSError, UnicodeError) as error:
        raise click.ClickException(f".env cannot be read: {error}. Save it as UTF-8.") from None
