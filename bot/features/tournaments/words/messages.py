"""What is said as a tournament goes along: to whoever acted, and to its channel."""

from collections.abc import Sequence
from functools import partial

from bot.core.badges import BadgeEarned
from bot.core.parsing.durations import DAY
from bot.core.table import FEWEST_ENTRANTS, TABLE_IDLE_SECONDS
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.podium import Step, draw_podium
from bot.features.tournaments.rules import PODIUM, Tier
from bot.features.tournaments.starter import SIGN_UP_SECONDS
from bot.features.tournaments.views import TournamentView
from bot.features.tournaments.words.badges import BADGES
from bot.features.tournaments.words.card import names, row, title
from bot.features.tournaments.words.table import tier_note
from bot.text.badges import call_out
from bot.text.formatting import ChipName, fit, moment
from bot.text.message import CONTENT_LIMIT, Button, Message
from bot.text.table.game_words import GameWords, PendingPicture

MOST_PINGED = 70
"""As many mentions as fit in a message."""

_CANCELLED = {
    Milestone.CALLED_OFF: "An admin called it off.",
    Milestone.TOO_FEW: f"It had fewer than {FEWEST_ENTRANTS} entrants.",
    Milestone.NO_ROUND: f"Nobody played a round for {TABLE_IDLE_SECONDS // 60} minutes.",
    Milestone.NEVER_STARTED: f"Nobody started it within {SIGN_UP_SECONDS // DAY} days.",
}

STARTING = Message("The tournament is starting. A round that has been dealt finishes first.", private=True)
CANCELLED = Message("Done. Any entries have gone back to their wallets.", private=True)


def joined(view: TournamentView, chips: ChipName) -> Message:
    tournament = view.tournament
    paid = f" Your entry of **{chips(tournament.entry)}** is in the pot." * bool(tournament.entry)
    when = moment(tournament.starts_at) if tournament.starts_at else "when an admin says so"
    return Message(f"You are in.{paid} It starts {when}, and I will call you then.", private=True)


def left(view: TournamentView, chips: ChipName) -> Message:
    back = f" Your entry of **{chips(view.tournament.entry)}** is back in your wallet."
    return Message("You have withdrawn." + back * bool(view.tournament.entry), private=True)


def announcement(
    view: TournamentView, words: GameWords, milestone: Milestone, badges: Sequence[BadgeEarned] = ()
) -> Message:
    tournament = view.tournament
    if milestone is Milestone.STARTED:
        users = tuple(view.players[account].user_id for account in tournament.accounts[:MOST_PINGED])
        text = (
            f"🏆 **The {tournament.game} tournament is on!** Place your bets. "
            f"It lasts {words.results(tournament.rounds)}, and you have {tournament.stack:,}."
        )
        return Message(f"{text}\n{' '.join(f'<@{user}>' for user in users)}", pings=users)
    if milestone is Milestone.FINISHED:
        return _results(view, badges)
    back = " Every entry has gone back to its wallet." * bool(tournament.entry and tournament.entrants)
    return Message(f"The {tournament.game} tournament is cancelled. {_CANCELLED[milestone]}{back}")


def podium(view: TournamentView, words: GameWords) -> PendingPicture:
    steps = tuple(
        Step(
            one.place,
            view.players[one.account].name,
            f"{one.stack:,}",
            f"WINS {one.prize:,}" if one.prize else tier_note(one.tier).upper(),
        )
        for one in view.ranked[: len(PODIUM)]
        if one.tier != Tier.NEVER_BET
    )
    places = "; ".join(f"{step.place}, {step.name}, with {step.stack}" for step in steps)
    return PendingPicture("podium.png", partial(draw_podium, title(words), steps), f"A podium: {places}.")


def _results(view: TournamentView, badges: Sequence[BadgeEarned]) -> Message:
    tournament, first = view.tournament, [entrant for entrant in view.ranked if entrant.place == 1]
    shown = [
        entrant for entrant in view.ranked if entrant.place <= len(PODIUM) and entrant.tier != Tier.NEVER_BET
    ]
    lines = [
        f"🏆 {names(view, first)} {'wins' if len(first) == 1 else 'share'} the {tournament.game} tournament!",
        *(row(view, entrant) for entrant in shown),
    ]
    buttons = [
        Button("Standings", ("tournament", "standings", tournament.id, 0)),
        Button("Past winners", ("tournament", "winners", 0)),
    ]
    calls = (call_out(earned, BADGES, view.players) for earned in badges)
    return Message("\n".join([fit(lines, CONTENT_LIMIT // 2), *calls]), rows=(buttons,))
