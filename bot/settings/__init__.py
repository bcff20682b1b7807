"""The host's settings, from the environment or `.env`."""

from bot.settings.errors import SetupError
from bot.settings.loading import checked_settings, load_settings
from bot.settings.model import Settings

__all__ = ["Settings", "SetupError", "checked_settings", "load_settings"]
