"""The settings: their names, defaults and bounds."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.settings.values import database_at, public_address, token_in
from bot.store.engines.location import Location

_Level = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda text: str(text).upper())
]
_Format = Annotated[Literal["text", "json"], BeforeValidator(lambda text: str(text).lower())]
_Location = Annotated[
    Location, NoDecode, BeforeValidator(lambda given: database_at(given) if isinstance(given, str) else given)
]
_Token = Annotated[
    SecretStr | None, BeforeValidator(lambda given: token_in(given) if isinstance(given, str) else given)
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CROUPIER_",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: _Token = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: _Location = Path("data/croupier.db")
    backups: int = Field(default=7, ge=0, le=10**6)
    log_level: _Level = "INFO"
    log_format: _Format = "text"
    flood_rate: float = Field(default=10, ge=0, le=10**6)
    flood_burst: int = Field(default=60, ge=1, le=10**9)
    request_rate: float = Field(default=40, ge=1, le=10**6)
    health_port: int | None = Field(default=None, ge=1, le=65_535)
    health_host: str = "127.0.0.1"
    web_port: int | None = Field(default=None, ge=1, le=65_535)
    web_host: str = "127.0.0.1"
    web_url: Annotated[str | None, BeforeValidator(public_address)] = None
    client_secret: SecretStr | None = None


FIELDS = {f"CROUPIER_{field.upper()}": field for field in Settings.model_fields} | {
    "DISCORD_TOKEN": "token",
    "DISCORD_CLIENT_SECRET": "client_secret",
}
"""The field that each variable sets. Where a field has two names, the later one outranks the other."""
