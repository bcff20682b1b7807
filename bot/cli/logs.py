"""The log of `croupier run`, as text or as a JSON object a line."""

import json
import logging
from datetime import UTC, datetime

import discord

from bot.settings import Settings


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if outcome := getattr(record, "outcome", None):
            line |= vars(outcome)
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    as_text = logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    handler.setFormatter(_JsonFormatter() if settings.log_format == "json" else as_text)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(capture=True)
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = (
        None  # The logging HOWTO gives this way to skip finding the caller, which no line names.
    )
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Only Croupier's own loggers follow the setting: the libraries' debug lines hold interaction tokens.
    logging.getLogger("bot").setLevel(settings.log_level)
