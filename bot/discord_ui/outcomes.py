"""How an action ended: the one error handler, and the record that each action leaves."""

import logging
from dataclasses import dataclass
from enum import StrEnum

from discord import app_commands
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.service.metrics import Metrics
from bot.service.requests import Refused
from bot.store.engines.driver import StoreError

log = logging.getLogger(__name__)


_FAILURES = ("store_unavailable", "store_rejected", "store_unsure", "internal_error")


class Verdict(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    REPEATED = "repeated"
    FAILED = "failed"


@dataclass(frozen=True)
class ActionRecord:
    """How an action ended. It is attached, as `outcome`, to the action's one log record."""

    action: str
    verdict: Verdict
    seconds: float


def verdict_of(refused: Refused | None) -> Verdict:
    if refused is None:
        return Verdict.DONE
    if refused.code in _FAILURES:
        return Verdict.FAILED
    return Verdict.REPEATED if refused.code == "repeated" else Verdict.REFUSED


def record(action: str, kind: str, refused: Refused | None, seconds: float, metrics: Metrics) -> None:
    verdict = verdict_of(refused)
    log.info(
        "%s: %s in %.0f ms",
        action,
        verdict,
        seconds * 1000,
        extra={"outcome": ActionRecord(action, verdict, seconds)},
    )
    metrics.actions.labels(kind, verdict).inc()
    metrics.answer_seconds.observe(seconds)
    if refused and refused.code.startswith("store_"):
        metrics.refusals.labels("store").inc()
    elif refused and verdict is Verdict.REFUSED:
        metrics.refusals.labels("flood" if refused.code == "too_fast" else "rules").inc()


def explain(action: str, error: BaseException) -> Refused:
    """Turn any error that was raised outside the casino into a refusal, and log it if it is a fault."""
    while cause := getattr(error, "original", None):
        error = cause
    match error:
        case Refusal():
            return Refused.of(error)
        case app_commands.TransformerError() | commands.BadArgument():
            return Refused("member_not_found")
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return Refused("command_changed")
        case StoreError():
            log.error("%s failed: %s", action, error)
            return Refused.of(error)
    log.error("%s failed", action, exc_info=error)
    return Refused("internal_error")
