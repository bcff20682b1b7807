"""Odds and simulations in words, for Discord and the shell alike. The only markup is **bold**."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from bot.core.settings import Setting
from bot.language import ratio
from bot.odds.exact import Odds, percent
from bot.odds.runs import Run
from bot.text.formatting import counted, prize_in_words

_LONGEST_FRACTION_IN_A_LIST = 12
_BEST_PLAY_DECIMALS = 6
"""Shown instead of the fraction, which is too long to read."""


def exactly(share: Fraction) -> str:
    return f"**{percent(share)}** ({share})"


def _exact_edge(odds: Odds) -> str:
    if odds.best_play:
        return f"**{percent(odds.edge, _BEST_PLAY_DECIMALS)}** of the first stake, with best play"
    return exactly(odds.edge)


def edge_line(odds: Odds) -> str:
    remark = ", in the player's favour" if odds.edge < 0 else ""
    return f"House edge: {_exact_edge(odds)}{remark}"


def odds_lines(odds: Odds) -> list[str]:
    if odds.best_play:
        return [
            f"Chance to come out ahead: **{percent(odds.win)}**",
            f"Chance to break even: **{percent(odds.push)}**",
            f"Pays: **{payout(odds)}**",
            edge_line(odds),
        ]
    lines = [f"Chance to {'win' if odds.parts == 1 else 'come out ahead'}: {exactly(odds.win)}"]
    if odds.push:
        lines.append(f"Chance that it is returned, by a tie or while off: {exactly(odds.push)}")
    lines += [f"Pays: **{payout(odds)}**", edge_line(odds)]
    return lines + ["Each part is played until it is decided once."] * (odds.parts > 1)


def payout(odds: Odds) -> str:
    if odds.prize and odds.prize.commission:
        return prize_in_words(odds.prize)
    if odds.prize and odds.best_play:
        return ", or ".join([ratio(odds.prize.pays), *(f"{ratio(p)} for {name}" for name, p in odds.bonuses)])
    wins = sorted(net for net in odds.chances if net > 0)
    if odds.parts == 1:
        return ", ".join(map(ratio, wins))
    return f"up to {ratio(wins[-1])} on the total" if wins else "less than the total"


def ranking_lines(ranked: Sequence[Odds]) -> list[str]:
    lines = []
    for edge, alike in groupby(ranked, key=lambda odds: odds.edge):
        figure = exactly(edge) if len(str(edge)) <= _LONGEST_FRACTION_IN_A_LIST else f"**{percent(edge)}**"
        names = (odds.name if odds.parts > 1 else f"{odds.name} ({payout(odds)})" for odds in alike)
        lines.append(f"{figure}: {', '.join(names)}")
    return lines


def house_rule_lines(rules: Mapping[Setting[Any], Any]) -> list[str]:
    return [f"House rule {rule.name}: **{setting_value(value)}**" for rule, value in rules.items()]


def setting_value(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def run_lines(run: Run) -> list[str]:
    odds, margin = run.odds, run.margin(run.rounds)
    inside = abs(run.edge - odds.edge) <= margin
    usually = "as 19 runs in 20 are." if inside else "as 1 run in 20 is."
    return [
        f"House edge over {counted(run.rounds, 'round')}: "
        f"observed **{percent(run.edge)}**, exact {_exact_edge(odds)}",
        f"That is {'inside' if inside else 'outside'} the 95% band of ±{percent(margin)}, "
        + ("which is only rough for so few rounds of this bet." if run.is_short else usually),
        f"Won: observed **{percent(run.win)}**, exact **{percent(odds.win)}**",
    ]
