"""What is said about odds and simulations."""

from collections.abc import Sequence

import discord

from bot.core.chips import ratio
from bot.odds import wording
from bot.odds.exact import Odds
from bot.odds.rounds import RoundOdds
from bot.odds.runs import Run
from bot.service.study import Subject
from bot.ui.notes import GOLD, Note, Picture
from bot.ui.text import fit

_FOOTER = "Exact, for each bet made, before winnings round down."


def odds(subject: Subject, answers: Sequence[Odds]) -> Note:
    embed = _embed(subject, f"{subject.game.title()} odds").set_footer(text=_FOOTER)
    for answer in answers:
        embed.add_field(name=answer.name, value=fit(wording.odds_lines(answer), 1_000), inline=False)
    return Note(payouts_differ(subject), (embed,), private=True)


def overview(subject: Subject, ranked: Sequence[Odds], rounds: RoundOdds | None) -> Note:
    embed = _embed(subject, f"Every {subject.game} bet, by house edge").set_footer(text=_FOOTER)
    embed.description = fit(wording.ranking_lines(ranked), 4_000)
    if rounds:
        embed.add_field(name="The round", value="\n".join(wording.round_lines(rounds)), inline=False)
    return Note(payouts_differ(subject), (embed,), private=True)


def simulation(subject: Subject, run: Run, chart: bytes) -> Note:
    alt = (
        f"A chart of the average result of {run.odds.name} over {run.rounds:,} rounds. "
        f"It ends at {wording.percent(-run.edge)}; the exact value is {wording.percent(-run.odds.edge)}."
    )
    picture = Picture("simulation.png", chart, alt)
    embed = _embed(subject, f"Simulating {run.odds.name}")
    embed.description = "\n".join(wording.run_lines(run))
    return Note(payouts_differ(subject), (embed,), pictures=(picture,))


def payouts_differ(subject: Subject) -> str:
    """Say where the channel's table pays other than the server now does."""
    now, table = subject.model.rules, subject.at_table
    if table is None:
        return ""
    changes = [
        f"{name} {ratio(table.pays(name))} here, {ratio(now.pays(name))} at the next"
        for name in now.USUAL_PAYOUTS
        if table.pays(name) != now.pays(name)
    ]
    return (
        f"The table in this channel keeps the payouts it opened with: {fit(changes, 1_500, '; ')}."
        if changes
        else ""
    )


def _embed(subject: Subject, title: str) -> discord.Embed:
    return discord.Embed(title=f"{title} ({subject.model.rules.name})", colour=GOLD)
