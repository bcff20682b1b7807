"""The events that every game has, in words."""

from collections.abc import Iterable
from typing import Any

from bot.core.badges import BadgeEarned
from bot.core.bets import Wager
from bot.core.events import (
    ChoiceIgnored,
    Departure,
    Ended,
    Ending,
    Event,
    Misdealt,
    Placed,
    Placement,
    Played,
    Seated,
    Stayed,
    TookBack,
    Voided,
    WentInactive,
)
from bot.core.table import SEAT_IDLE_SECONDS, TABLE_IDLE_SECONDS
from bot.service.views import TableView
from bot.service.wallets.claims import next_claim
from bot.text.badges import call_out
from bot.text.claims import daily_offer
from bot.text.formatting import counted, fit, prize_in_words
from bot.text.table.game_words import GameWords, chips_at, who

HELD = "No more bets. The result is fixed, but I cannot store it just now. I will post it as soon as I can."

_DEPARTURES = {
    Departure.LEFT: "leaves the table.",
    Departure.BROKE: "is out of chips, and goes Inactive.",
    Departure.IDLE: f"has not played for {SEAT_IDLE_SECONDS // 60} minutes, and goes Inactive.",
    Departure.SKIPPED: "has missed two turns in a row, and goes Inactive.",
    Departure.REMOVED: "is out of the tournament.",
}


def narrate(event: Event, view: TableView, words: GameWords) -> list[str]:
    """The lines that tell an event. Each is short enough to be left out whole if room runs short."""
    match event:
        case Seated(account) | Stayed(account):
            return [_seated(view, account, anew=isinstance(event, Seated))]
        case ChoiceIgnored(asked, in_force):
            return [f"This table is already `{in_force}`, so `{asked}` does not apply."]
        case Placed():
            return _placed(event, view, words)
        case TookBack(account, wagers):
            return [f"{who(view, account)} takes back {stakes(wagers, words)}."]
        case Voided():
            return _voided(event, view)
        case WentInactive():
            return [_departure(event, view, words)]
        case Ended():
            return _ending(event, view, words)
        case BadgeEarned():
            return [call_out(event, words.badges, view.players)]
    return list(filter(None, [words.tell(event, view)]))


def news_of(event: Event, view: TableView, words: GameWords) -> list[str]:
    """As `narrate`, but for the card, where a bet gets only one line, and a new seat shows for itself."""
    if isinstance(event, Seated):
        return []
    if isinstance(event, Placed) and (len(event.bets) > 1 or event.bets[0].parts):
        bets = fit((f"**{bet.amount:,}** on **{bet.name}**" for bet in event.bets), 120, ", ")
        return [f"{who(view, event.account)} bets {bets}."]
    return narrate(event, view, words)


def stakes(wagers: Iterable[Wager[Any]], words: GameWords, limit: int = 700) -> str:
    remarked = ((wager, words.remark(wager.bet)) for wager in wagers)
    return fit(
        (f"{w.stake:,} on {w.bet.name}{remark and f' ({remark})'}" for w, remark in remarked), limit, ", "
    )


def _seated(view: TableView, account: int, *, anew: bool) -> str:
    seat, wallet = view.table.seat_of(account), view.funds(account)
    assert seat is not None
    # A bet or a result in the same breath tells the chips itself.
    busy = any(isinstance(event, Placed | Played) for event in view.events)
    chips = "" if busy else f" with {chips_at(view)(seat.chips(wallet))}"
    source = "" if seat.stack is None or busy else " of a buy-in"
    shy = "" if seat.takes_turns else ", and will not shoot"
    return f"{who(view, account)} {'takes a seat' if anew else 'plays on'}{chips}{source}{shy}."


def _placement(placement: Placement, words: GameWords) -> str:
    text = f"**{placement.amount:,}** on **{placement.name}**"
    if placement.total:
        text += f", {placement.total:,} in all"
    if placement.prize:
        text += f" (pays {prize_in_words(placement.prize)})"
    if placement.parts:
        text += f" ({stakes(placement.parts, words, 400)})"
    if placement.pays_in_full_at:
        text += f". Winnings round down: a stake of {placement.pays_in_full_at:,} pays in full"
    return text


def _placed(event: Placed, view: TableView, words: GameWords) -> list[str]:
    player = who(view, event.account)
    if len(event.bets) == 1:
        return [f"{player} bets {_placement(event.bets[0], words)}."]
    total = sum(placement.amount for placement in event.bets)
    return [f"{player} bets {total:,}:", *(f"- {_placement(placement, words)}" for placement in event.bets)]


def _voided(event: Voided, view: TableView) -> list[str]:
    player, lines = who(view, event.account), []
    if event.chips and isinstance(event, Misdealt):
        lines.append(f"Misdeal: the hand cannot go on after a restart. {player} gets {event.chips:,} back.")
    elif event.chips:
        lines.append(f"An admin voided {player}'s bets of {event.chips:,}.")
    if event.lost:
        lines.append(f"{player} had already gone bust, and loses {event.lost:,}.")
    return lines


def _departure(event: WentInactive, view: TableView, words: GameWords) -> str:
    player = view.players[event.account]
    text = f"{who(view, event.account)} {_DEPARTURES[event.why]}"
    if view.table.tournament:
        return text + " The stack still counts." * (event.why is Departure.LEFT)
    if event.why is Departure.BROKE and player.balance >= view.table.rules.min_bet:
        return (
            f"{who(view, event.account)} has spent the buy-in, and goes Inactive. "
            f"`/{view.key.game} join` starts a new one."
        )
    if event.why is Departure.BROKE and player.balance >= view.settings.min_bet:
        least = view.table.rules.min_bet
        return f"{who(view, event.account)} is below this table's minimum of {least:,}, and goes Inactive."
    if event.why is Departure.BROKE:
        text += " " + daily_offer(next_claim(player, view.settings, view.now), chips_at(view))[0]
    if event.returned:
        text += f" Bets of {event.returned:,} went back to the wallet."
    if event.riding:
        text += f" Riding on, to be paid to the wallet: {stakes(event.riding, words, 300)}."
    return text


def _ending(event: Ended, view: TableView, words: GameWords) -> list[str]:
    why = {
        Ending.EMPTY: "The table is empty.",
        Ending.IDLE: f"There has been no {words.result_kind} for {TABLE_IDLE_SECONDS // 60} minutes, "
        "so everyone leaves.",
        Ending.ADMIN: "An admin closed the table.",
        Ending.ABANDONED: "The table's channel is gone.",
        Ending.MADE_WAY: "A tournament takes the table, so everyone leaves.",
        Ending.TOURNAMENT_OVER: "That ends the tournament.",
    }[event.why]
    whither = "stacks" if view.table.tournament else "wallets"
    lines = [why + (f" Bets of {event.returned:,} went back to their {whither}." if event.returned else "")]
    if event.play_out:
        results = fit((words.brief(played) for played in event.play_out), 500, ", ")
        count = counted(len(event.play_out), words.result_kind)
        lines.append(f"I played out the bets that rode on, in {count}: {results}.")
    return lines
