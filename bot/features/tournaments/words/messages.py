"""What is said as a tournament goes along: to whoever acted, and to its channel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.core.badges import BadgeEarned
from bot.core.parsing.durations import DAY
from bot.core.table import FEWEST_ENTRANTS, TABLE_IDLE_SECONDS
from bot.features.tournaments.events import Milestone, TournamentChanged
from bot.features.tournaments.podium import Step, draw_podium
from bot.features.tournaments.rules import PODIUM, Tier
from bot.features.tournaments.series import MOST_EMPTY_NIGHTS
from bot.features.tournaments.starter import SIGN_UP_SECONDS
from bot.features.tournaments.views import TournamentView
from bot.features.tournaments.words.badges import BADGES
from bot.features.tournaments.words.card import names, row, title
from bot.features.tournaments.words.table import standings_button, tier_note
from bot.language import _, game_label, ngettext, number, player_label
from bot.text.badges import call_out
from bot.text.formatting import ChipName, fit, moment
from bot.text.message import CONTENT_LIMIT, Button, Message
from bot.text.table.game_words import GameWords, PendingPicture

MOST_PINGED = 70
"""How many entrants are mentioned at the start. More would not fit in a message."""


def starting() -> Message:
    return Message(_("The tournament is starting. A round that has been dealt finishes first."), private=True)


def cancelled() -> Message:
    return Message(_("Done. Any entries have gone back to their wallets."), private=True)


def joined(view: TournamentView, chips: ChipName) -> Message:
    entry, starts_at, said = view.tournament.entry, view.tournament.starts_at, [_("You are in.")]
    if entry:
        said.append(_("Your entry of **{entry}** is in the pot.", entry=chips(entry)))
    if starts_at:
        said.append(_("It starts {when}, and I will call you then.", when=moment(starts_at)))
    else:
        said.append(_("It starts when an admin says so, and I will call you then."))
    return Message(" ".join(said), private=True)


def left(view: TournamentView, chips: ChipName) -> Message:
    said = [_("You have withdrawn.")]
    if entry := view.tournament.entry:
        said.append(_("Your entry of **{entry}** is back in your wallet.", entry=chips(entry)))
    return Message(" ".join(said), private=True)


def announcement(view: TournamentView, words: GameWords, event: TournamentChanged) -> Message:
    tournament, game, milestone = view.tournament, game_label(view.tournament.game), event.milestone
    assert milestone is not None
    if milestone is Milestone.STARTED:
        users = tuple(view.players[account].user_id for account in tournament.accounts[:MOST_PINGED])
        text = _(
            "**The {game} tournament is on!** Place your bets. It lasts {rounds}, and you have {stack}.",
            game=game,
            rounds=words.results(tournament.rounds),
            stack=tournament.stack,
        )
        return Message(f"🏆 {text}\n{' '.join(f'<@{user}>' for user in users)}", pings=users)
    if milestone is Milestone.FINISHED:
        results = _results(view, event.badges)
        return replace(results, text="\n".join([results.text, *_series_end(event)]))
    said = [_("The {game} tournament is cancelled.", game=game), _why_cancelled(milestone)]
    if tournament.entry and tournament.entrants:
        said.append(_("Every entry has gone back to its wallet."))
    return Message(" ".join([*said, *_series_end(event)]))


def podium(view: TournamentView, words: GameWords) -> PendingPicture:
    """Describe the podium's picture. Its lettering is all in capitals."""
    stand_ins = _("1st place"), _("2nd place"), _("3rd place")
    steps = tuple(
        Step(
            place=one.place,
            name=player_label(view.players[one.account].name),
            stack=number(one.stack),
            prize=(_("Wins {prize}", prize=one.prize) if one.prize else tier_note(one.tier)).upper(),
            stand_in=stand_ins[one.place - 1].upper(),
        )
        for one in view.ranked[: len(PODIUM)]
        if one.tier != Tier.NEVER_BET
    )
    places = (_("{place}, {name}, with {stack}", place=s.place, name=s.name, stack=s.stack) for s in steps)
    alt = _("A podium: {places}.", places="; ".join(places))
    return PendingPicture("podium.png", partial(draw_podium, title(words).upper(), steps), alt)


def _why_cancelled(milestone: Milestone) -> str:
    minutes, days = TABLE_IDLE_SECONDS // 60, SIGN_UP_SECONDS // DAY
    return {
        Milestone.CALLED_OFF: _("An admin called it off."),
        Milestone.TOO_FEW: _("It had fewer than {least} entrants.", least=FEWEST_ENTRANTS),
        Milestone.NO_ROUND: _("Nobody played a round for {minutes} minutes.", minutes=minutes),
        Milestone.NEVER_STARTED: _("Nobody started it within {days} days.", days=days),
        Milestone.MISSED: _("I could not start it within an hour of its time."),
        Milestone.GAME_OFF: _("Its game is turned off."),
        Milestone.NO_ORGANISER: _("Whoever set it up may no longer run it."),
        Milestone.WRONG_CHANNEL: _("This channel may no longer have tables."),
    }[milestone]


def _series_end(event: TournamentChanged) -> list[str]:
    """Say so if a series has had its last night. Otherwise the next one's card follows."""
    night = event.tournament
    if event.following or not night.repeat_days:
        return []
    if event.milestone is Milestone.TOO_FEW and night.empty_nights + 1 == MOST_EMPTY_NIGHTS:
        return [_("That makes {nights} in a row, so it will not repeat.", nights=MOST_EMPTY_NIGHTS)]
    return [_("It will not repeat. `/tournament create` can begin a new series.")]


def _results(view: TournamentView, badges: Sequence[BadgeEarned]) -> Message:
    tournament, first = view.tournament, [entrant for entrant in view.ranked if entrant.place == 1]
    shown = [one for one in view.ranked if one.place <= len(PODIUM) and one.tier != Tier.NEVER_BET]
    headline = ngettext(
        "{players} wins the {game} tournament!",
        "{players} share the {game} tournament!",
        len(first),
        players=names(view, first),
        game=game_label(tournament.game),
    )
    lines = [f"🏆 {headline}", *(row(view, entrant) for entrant in shown)]
    buttons = [standings_button(tournament.id), Button(_("Past winners"), ("tournament", "winners", 0))]
    calls = (call_out(earned, BADGES, view.players) for earned in badges)
    return Message("\n".join([fit(lines, CONTENT_LIMIT // 2), *calls]), rows=(buttons,))
