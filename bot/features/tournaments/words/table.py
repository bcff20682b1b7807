"""What a table says while a tournament is played at it."""

from bot.core.table import Contest
from bot.features.tournaments.rules import Tier, standings
from bot.language import N_, _
from bot.service.views import TableView
from bot.text.formatting import counted, placed
from bot.text.message import Button, Message
from bot.text.table.game_words import GameWords, who

LEADERS_SHOWN = 3
TIER_NOTES = ("", "bet too seldom", "bust", "no bets")
"""Why an entrant is not ranked by their stack alone, for each `Tier`."""

_LAST = {"spin": N_("Last spin"), "throw": N_("Last throw"), "round": N_("Last round")}
_PROGRESS = {
    "spin": N_("Spin {number} of {total}"),
    "throw": N_("Throw {number} of {total}"),
    "round": N_("Round {number} of {total}"),
}
_NEXT_IS_LAST = {
    "spin": N_("The next spin is the tournament's last."),
    "throw": N_("The next throw is the tournament's last."),
    "round": N_("The next round is the tournament's last."),
}


def progress(terms: Contest, words: GameWords) -> str:
    """Of the coming round: "Spin 3 of 10"."""
    if terms.is_last_round:
        return _(_LAST[words.result_kind])
    return _(_PROGRESS[words.result_kind], number=terms.played + 1, total=terms.rounds)


def card_lines(view: TableView, words: GameWords) -> list[str]:
    if (terms := view.table.contest) is None:
        return []
    heading = f"🏆 **{progress(terms, words)}**"
    if not terms.played:
        return [f"{heading} of the tournament. Everyone has {terms.stack:,}."]
    return [heading, f"-# {_leaders(view)}"]


def last_round_warning(view: TableView, words: GameWords) -> Message | None:
    """After the round that leaves one to play."""
    terms = view.table.contest
    if not (terms and terms.is_last_round and view.rounds and view.table_id and not view.table.seal):
        return None
    return Message(f"⏳ **{_(_NEXT_IS_LAST[words.result_kind])}**\n{_leaders(view)}")


def standings_button(terms: Contest) -> Button:
    return Button("Standings", ("tournament", "standings", terms.id, 0))


def _leaders(view: TableView) -> str:
    ranked = standings(view.table)
    leaders = [one for one in ranked[:LEADERS_SHOWN] if one.tier < Tier.BUST]
    parts = [f"{placed(one.place)} {who(view, one.account)} {one.stack:,}" for one in leaders]
    if behind := sum(one.tier in (Tier.SELDOM, Tier.NEVER_BET) for one in ranked):
        parts.append(f"{counted(behind, 'entrant')} must bet more often to rank higher")
    return " · ".join(parts)
