"""How an action ended: the one error handler, and the record that each action leaves."""

import logging
from dataclasses import dataclass
from enum import StrEnum

from discord import app_commands
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.metrics import Metrics
from bot.store.driver import Rejected, StoreError, Unsure
from bot.store.writer import Repeated
from bot.ui.notes import Note, refused

log = logging.getLogger(__name__)


class Flood(Refusal):
    """A player is over their limit."""


class Verdict(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    REPEATED = "repeated"
    FAILED = "failed"


@dataclass(frozen=True)
class Outcome:
    """Attached, as `outcome`, to the one log record that each action ends with."""

    action: str
    verdict: Verdict
    seconds: float


def record(outcome: Outcome, kind: str, error: Exception | None, metrics: Metrics) -> None:
    log.info(
        "%s: %s in %.0f ms",
        outcome.action,
        outcome.verdict,
        outcome.seconds * 1000,
        extra={"outcome": outcome},
    )
    metrics.actions.labels(kind, outcome.verdict).inc()
    metrics.answer_seconds.observe(outcome.seconds)
    if isinstance(error, StoreError):
        metrics.refusals.labels("store").inc()
    elif outcome.verdict is Verdict.REFUSED:
        metrics.refusals.labels("flood" if isinstance(error, Flood) else "rules").inc()


def explain(action: str, error: BaseException) -> tuple[Verdict, list[Note]]:
    while cause := getattr(error, "original", None):
        error = cause
    match error:
        case Repeated():
            # Discord replayed an event that was answered the first time.
            return Verdict.REPEATED, []
        case Refusal():
            return Verdict.REFUSED, [refused(error)]
        case commands.CheckFailure():
            return Verdict.REFUSED, [refused(str(error))]
        case app_commands.TransformerError() | commands.BadArgument():
            return Verdict.REFUSED, [
                refused("I cannot find that member, role or channel here. Pick one with @ or #.")
            ]
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return Verdict.REFUSED, [refused("That command has changed. Reload Discord and try again.")]
        case Unsure():
            log.error("%s may have failed: %s", action, error)
            message = (
                "I lost touch with my books, and cannot tell if that went through. `/history` will show it."
            )
            return Verdict.FAILED, [refused(message)]
        case Rejected():
            log.error("%s failed: %s", action, error)
            return Verdict.FAILED, [refused("My books would not take that, so nothing was changed.")]
        case StoreError():
            log.error("%s failed: %s", action, error)
            message = "I cannot reach my books just now, so nothing was changed. Try again in a moment."
            return Verdict.FAILED, [refused(message)]
    log.error("%s failed", action, exc_info=error)
    message = "Something went wrong on my side. Your chips are safe: `/balance` shows where they are."
    return Verdict.FAILED, [refused(message)]
