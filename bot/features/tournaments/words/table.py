"""What a table says while a tournament is played at it."""

from bot.core.events import Ending
from bot.core.table import Contest
from bot.features.tournaments.rules import Tier, standings
from bot.language import N_, _, ngettext, number, pgettext
from bot.service.views import TableView
from bot.text.formatting import ChipName, placed
from bot.text.message import Button, Message
from bot.text.table.contest import ContestWords, Placing
from bot.text.table.game_words import GameWords, who

LEADERS_SHOWN = 3

_LAST = {"spin": N_("Last spin"), "throw": N_("Last throw"), "round": N_("Last round")}
_PROGRESS = {
    "spin": N_("Spin {number} of {total}"),
    "throw": N_("Throw {number} of {total}"),
    "round": N_("Round {number} of {total}"),
}
_FIRST = {
    "spin": N_("**Spin 1 of {total}** of the tournament."),
    "throw": N_("**Throw 1 of {total}** of the tournament."),
    "round": N_("**Round 1 of {total}** of the tournament."),
}
_ONLY = {
    "spin": N_("**Last spin** of the tournament."),
    "throw": N_("**Last throw** of the tournament."),
    "round": N_("**Last round** of the tournament."),
}
_NEXT_IS_LAST = {
    "spin": N_("The next spin is the tournament's last."),
    "throw": N_("The next throw is the tournament's last."),
    "round": N_("The next round is the tournament's last."),
}


class _TournamentChips(ChipName):
    def bare(self, amount: int) -> str:
        return ngettext("{count} tournament chip", "{count} tournament chips", abs(amount), count=amount)


class TournamentWords(ContestWords):
    chips = _TournamentChips()

    def card_lines(self, view: TableView, kind: str) -> list[str]:
        terms = view.table.contest
        assert terms is not None
        if terms.played:
            return [f"🏆 **{_coming_round(terms, kind)}**", f"-# {_leaders(view)}"]
        opening = _((_ONLY if terms.is_last_round else _FIRST)[kind], total=terms.rounds)
        return [f"🏆 {opening} " + _("Everyone has {stack}.", stack=terms.stack)]

    def standings_buttons(self, view: TableView) -> list[Button]:
        return [standings_button(view.table.contest.id)] if view.table.contest else []

    def progress(self, view: TableView, kind: str) -> str:
        terms = view.table.contest
        if terms and view.table_id is not None and terms.played < terms.rounds:
            return _coming_round(terms, kind)
        return _("The tournament is over")

    def placings(self, view: TableView) -> list[Placing]:
        has_begun = view.table.contest and view.table.contest.played
        return [
            Placing(one.place, one.seat, one.account, one.stack, tier_note(one.tier) if has_begun else "")
            for one in standings(view.table)
        ]

    def ending(self, why: Ending) -> str:
        if why is Ending.MADE_WAY:
            return _("A tournament takes the table, so everyone leaves.")
        return _("That ends the tournament.")

    def removal(self, player: str) -> str:
        return _("{player} is out of the tournament.", player=player)

    def watching(self) -> str:
        return _("You are watching a tournament")


def tier_note(tier: int) -> str:
    """Say why an entrant of this `Tier` is not ranked by their stack alone. It is "" for one who is."""
    notes = pgettext("entrant", "bet too seldom"), pgettext("entrant", "bust"), pgettext("entrant", "no bets")
    return ("", *notes)[tier]


def last_round_warning(view: TableView, words: GameWords) -> Message | None:
    """Warn the channel, if the view's round leaves just one to play."""
    terms = view.table.contest
    if not (terms and terms.is_last_round and view.rounds and view.table_id and not view.table.seal):
        return None
    return Message(f"⏳ **{_(_NEXT_IS_LAST[words.result_kind])}**\n{_leaders(view)}")


def standings_button(tournament_id: int) -> Button:
    return Button(_("Standings"), ("tournament", "standings", tournament_id, 0))


def _coming_round(terms: Contest, kind: str) -> str:
    if terms.is_last_round:
        return _(_LAST[kind])
    return _(_PROGRESS[kind], number=terms.played + 1, total=terms.rounds)


def _leaders(view: TableView) -> str:
    ranked = standings(view.table)
    leaders = [one for one in ranked[:LEADERS_SHOWN] if one.tier < Tier.BUST]
    parts = [f"{placed(one.place)} {who(view, one.account)} {number(one.stack)}" for one in leaders]
    if behind := sum(one.tier in (Tier.SELDOM, Tier.NEVER_BET) for one in ranked):
        parts.append(
            ngettext(
                "{count} entrant must bet more often to rank higher",
                "{count} entrants must bet more often to rank higher",
                behind,
            )
        )
    return " · ".join(parts)
