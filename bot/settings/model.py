"""The settings: their names, defaults and bounds."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.settings.values import bare, database_at, public_address, token_in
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
    model_config = SettingsConfigDict(env_prefix="CROUPIER_", extra="ignore", hide_input_in_errors=True)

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
    client_secret: SecretStr | None = Field(default=None, validation_alias="DISCORD_CLIENT_SECRET")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[Any, ...]:
        """Strip what surrounds each value, and ignore one that is then empty."""

        def environment() -> dict[str, str]:
            return {name: text for name, value in env_settings().items() if (text := bare(value))}

        def file() -> dict[str, str]:
            # The file's parser has dropped comments already, so a `#` that is left is part of the value.
            values = {name: value or "" for name, value in dotenv_settings().items()}
            return {name: text for name, v in values.items() if (text := v if "#" in v else bare(v))}

        return init_settings, environment, file


NAMES = [
    str(about.validation_alias or f"CROUPIER_{field.upper()}")
    for field, about in Settings.model_fields.items()
]
"""The variables that a host may set."""
