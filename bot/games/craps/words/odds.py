"""The odds of a craps round in words, for Discord and the shell alike."""

from fractions import Fraction

from bot.games.craps.rules.dice import Call
from bot.games.craps.rules.rounds import RoundOdds
from bot.games.craps.words.calls import call_label
from bot.language import _, listed, ngettext, number, percent
from bot.odds.runs import Run
from bot.text.odds.figures import exactly


def round_lines(odds: RoundOdds) -> list[str]:
    come_out = {call: exactly(chance) for call, chance in odds.endings.items()}
    slots = {"natural": come_out[Call.NATURAL], "point": exactly(sum(odds.points.values(), Fraction(0)))}
    alike: dict[tuple[Fraction, Fraction], list[int]] = {}
    for point, chance in odds.points.items():
        alike.setdefault((chance, odds.made[point]), []).append(point)
    return [
        _(
            "The come-out is natural {natural}, craps {craps}, a point {point}",
            craps=come_out[Call.CRAPS],
            **slots,
        )
        if Call.CRAPS in come_out
        else _("The come-out is natural {natural}, a point {point}", **slots),
        *(
            _(
                "Point {points}: each set {set}, made before a 7 {made}",
                points=listed(points, "or"),
                set=exactly(chance),
                made=exactly(made),
            )
            for (chance, made), points in alike.items()
        ),
        _(
            "Throws a round: {round}. A shooter: {shooter}",
            round=_average(odds.throws),
            shooter=_average(odds.throws_per_shooter),
        ),
    ]


def run_lines(odds: RoundOdds, run: Run) -> list[str]:
    ended = sum(run.calls.values())
    figures = {
        call_label(call): (percent(run.calls.get(call, 0) / ended, 2), percent(chance, 2))
        for call, chance in odds.endings.items()
    }
    figures[_("throws a round")] = number(run.throws / ended, 3), number(odds.throws, 3)
    return [
        _(
            "Meanwhile the dice had {come_outs} and {throws}:",
            come_outs=ngettext("{count} come-out", "{count} come-outs", ended),
            throws=ngettext("{count} throw", "{count} throws", run.throws),
        ),
        *(
            "- "
            + _(
                "{figure}: observed **{observed}**, exact **{exact}**",
                figure=figure,
                observed=observed,
                exact=exact,
            )
            for figure, (observed, exact) in figures.items()
        ),
    ]


def _average(throws: Fraction) -> str:
    return f"**{number(throws, 2)}** ({throws})"
