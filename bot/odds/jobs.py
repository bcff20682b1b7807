"""What the bot sends to a worker process. Heavy libraries load there, and only when they are needed."""

# ruff: noqa: PLC0415

from typing import Any

from bot.core.bets import Choice
from bot.core.model import Model
from bot.odds.exact import Odds, odds_of
from bot.odds.runs import Run
from bot.odds.systems import Terms, Trial


def odds_of_each(questions: list[tuple[Model, Choice[Any]]]) -> list[Odds]:
    return [odds_of(model, choice) for model, choice in questions]


def simulate(model: Model, choice: Choice[Any], rounds: int) -> Run:
    from bot.odds import simulator

    return simulator.simulate(model, choice, rounds)


def try_system(system: str, odds: Odds, terms: Terms) -> Trial:
    from bot.odds import sessions

    return sessions.try_system(system, odds, terms)
