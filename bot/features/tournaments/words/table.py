"""What a table says while a tournament is played at it."""

from bot.core.table import TournamentTerms
from bot.features.tournaments.rules import Tier, standings
from bot.service.views import TableView
from bot.text.formatting import counted, placed
from bot.text.message import Button, Message
from bot.text.table.game_words import GameWords, who

LEADERS_SHOWN = 3
TIER_NOTES = ("", "bet too seldom", "bust", "no bets")
"""Why an entrant is not ranked by their stack alone, for each `Tier`."""


def progress(terms: TournamentTerms, words: GameWords) -> str:
    """Of the coming round: "Spin 3 of 10"."""
    if terms.is_last_round:
        return f"Last {words.result_noun}"
    return f"{words.result_noun.capitalize()} {terms.played + 1:,} of {terms.rounds:,}"


def card_lines(view: TableView, words: GameWords) -> list[str]:
    if (terms := view.table.tournament) is None:
        return []
    heading = f"🏆 **{progress(terms, words)}**"
    if not terms.played:
        return [f"{heading} of the tournament. Everyone has {terms.stack:,}."]
    return [heading, f"-# {_leaders(view)}"]


def last_round_warning(view: TableView, words: GameWords) -> Message | None:
    """After the round that leaves one to play."""
    terms = view.table.tournament
    if not (terms and terms.is_last_round and view.rounds and view.table_id and not view.table.seal):
        return None
    return Message(f"⏳ **The next {words.result_noun} is the tournament's last.**\n{_leaders(view)}")


def standings_button(terms: TournamentTerms) -> Button:
    return Button("Standings", ("tournament", "standings", terms.id, 0))


def _leaders(view: TableView) -> str:
    ranked = standings(view.table)
    leaders = [one for one in ranked[:LEADERS_SHOWN] if one.tier < Tier.BUST]
    parts = [f"{placed(one.place)} {who(view, one.account)} {one.stack:,}" for one in leaders]
    if behind := sum(one.tier in (Tier.SELDOM, Tier.NEVER_BET) for one in ranked):
        parts.append(f"{counted(behind, 'entrant')} must bet more often to rank higher")
    return " · ".join(parts)
