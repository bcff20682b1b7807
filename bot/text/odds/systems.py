"""A betting system's trial in words, for Discord and the shell alike. The only markup is **bold**."""

from bot.language import N_, NP_, _, bet_label, ngettext, number, pgettext
from bot.odds.exact import percent
from bot.odds.systems import Share, Trial
from bot.text.odds.figures import exactly

_NAMES = {
    "flat": NP_("system", "Flat"),
    "martingale": NP_("system", "Martingale"),
    "paroli": NP_("system", "Paroli"),
    "dalembert": NP_("system", "D'Alembert"),
    "fibonacci": NP_("system", "Fibonacci"),
}
_METHODS = {
    "flat": N_("Bet {stake} every time."),
    "martingale": N_("Bet {stake}, double it after each loss, and start again after a win."),
    "paroli": N_("Bet {stake}, double it after each win, and start again after a loss or three wins."),
    "dalembert": N_("Bet {stake}, then {stake} more after each loss, and {stake} less after each win."),
    "fibonacci": N_(
        "Bet {stake} times 1, 1, 2, 3, 5 and so on: a step on after a loss, two back after a win."
    ),
}


def system_label(system: str) -> str:
    return pgettext("system", _NAMES[system])


def trial_title(trial: Trial) -> str:
    return _("{system} on {bet}", system=system_label(trial.system), bet=bet_label(trial.odds.name))


def trial_lines(trial: Trial) -> list[str]:
    terms, edge = trial.terms, trial.odds.edge
    lines = [
        _(_METHODS[trial.system], stake=terms.stake),
        ngettext(
            "I played {count} session from {bankroll}, with bets of up to {most}.",
            "I played {count} sessions from {bankroll}, with bets of up to {most}.",
            terms.sessions,
            bankroll=terms.bankroll,
            most=terms.max_bet,
        ),
        _("Reached the goal of {goal}: {share}", goal=terms.goal, share=_banded(trial.reached_goal)),
        _("Went bust: {share}", share=_banded(trial.bust)),
        ngettext(
            "Neither, after {count} round: {share}",
            "Neither, after {count} rounds: {share}",
            terms.rounds,
            share=_banded(trial.unfinished),
        ),
        _(
            "Chips left: a median of **{median}**, and a mean of **{mean}**",
            median=number(trial.median_final, int(trial.median_final.denominator > 1)),
            mean=number(trial.mean_final, 1),
        ),
        _("Staked in a session: **{mean}** on average", mean=number(trial.mean_staked, 1)),
        _("Lost for each chip staked: {share}", share=_banded(trial.loss)),
        _("The bet's exact house edge, which no system changes: {edge}", edge=exactly(edge)),
    ]
    if trial.rounds_down:
        lines.append(_("This stake is not always paid in whole chips. Rounding down adds to the loss."))
    return [*lines, _("The figures in brackets after a share are its 95% band.")]


def _banded(share: Share) -> str:
    value, low, high = map(percent, share)
    return _("**{share}** ({low} to {high})", share=value, low=low, high=high)
