"""What is said about odds and simulations."""

from typing import Any

from bot.core.game import GameWithOdds
from bot.core.settings import Rules, Setting
from bot.language import ratio
from bot.odds.exact import percent
from bot.service.odds import OddsAnswer, Simulation
from bot.service.views import TableView
from bot.text.formatting import ChipName, fit
from bot.text.message import GOLD, Attachment, Card, Message
from bot.text.odds import figures
from bot.text.table.game_words import GameWords

_FOOTER = "Exact, for each bet made, before winnings round down."


def odds(words: GameWords, answer: OddsAnswer, _chips: ChipName) -> Message:
    game = answer.view.game.name
    title = f"Every {game} bet, by house edge" if answer.is_ranking else f"{game.title()} odds"
    card = Card(title=f"{title} ({answer.rule_set})", colour=GOLD, footer=_FOOTER)
    if answer.is_ranking:
        card.description = fit(figures.ranking_lines(answer.odds), 4_000)
    else:
        card.description = "\n".join(_house_rule_lines(answer.view))
        card.sections += [(bet.name, fit(figures.odds_lines(bet), 1_000)) for bet in answer.odds]
    if answer.is_ranking and (lines := words.round_lines(answer.view.model(answer.rule_set).rules)):
        card.sections.append(("The round", "\n".join(lines)))
    return Message(payouts_differ(answer.view), (card,), private=True)


def simulation(words: GameWords, simulated: Simulation, chart: bytes | None) -> Message:
    view, rule_set, run = simulated
    alt = (
        f"A chart of the average result of {run.odds.name} over {run.rounds:,} rounds. "
        f"It ends at {percent(-run.edge)}; the exact value is {percent(-run.odds.edge)}."
    )
    card = Card(
        title=f"Simulating {run.odds.name} ({rule_set})",
        description="\n".join(
            [
                *figures.run_lines(run),
                *words.run_lines(view.model(rule_set).rules, run),
                *_house_rule_lines(view),
            ]
        ),
        colour=GOLD,
    )
    attachments = (Attachment("simulation.png", chart, alt),) if chart else ()
    return Message(payouts_differ(view), (card,), attachments=attachments)


def payouts_differ(view: TableView) -> str:
    """Say where the channel's table pays or plays other than the server now does."""
    table = view.table.rules
    now = view.game.open(view.settings, None, view.now).rules
    changes = [
        f"{name} {ratio(table.pays(name))} here, {ratio(now.pays(name))} at the next"
        for name in now.USUAL_PAYOUTS
        if table.pays(name) != now.pays(name)
    ]
    here, at_next = _house_rules(view, table), _house_rules(view, now)
    rules = [
        f"`{rule.name}` {figures.setting_value(here[rule])} here, {figures.setting_value(value)} at the next"
        for rule, value in at_next.items()
        if here[rule] != value
    ]
    if not (rules or changes):
        return ""
    kept = "rules" if rules else "payouts"
    return f"The table in this channel keeps the {kept} it opened with: {fit(rules + changes, 1_500, '; ')}."


def _house_rule_lines(view: TableView) -> list[str]:
    return figures.house_rule_lines(_house_rules(view, view.model().rules))


def _house_rules(view: TableView, rules: Rules) -> dict[Setting[Any], Any]:
    return view.game.house_rules_in(rules) if isinstance(view.game, GameWithOdds) else {}
