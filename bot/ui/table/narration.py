"""The events that every game has, in words."""

from collections.abc import Iterable
from typing import Any

from bot.core.bets import Wager
from bot.core.chips import counted
from bot.core.events import (
    ChoiceIgnored,
    Departure,
    Ended,
    Ending,
    Event,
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
from bot.service.reports import Report
from bot.service.wallets import next_claim
from bot.ui.text import fit
from bot.ui.views.base import GameView, who
from bot.ui.wallet_notes import daily_offer

HELD = "No more bets. The result is fixed, but I cannot store it just now. I will post it as soon as I can."

_DEPARTURES = {
    Departure.LEFT: "leaves the table, and is Inactive.",
    Departure.BROKE: "is out of chips, and goes Inactive.",
    Departure.IDLE: f"has not played for {SEAT_IDLE_SECONDS // 60} minutes, and goes Inactive.",
    Departure.SKIPPED: "has missed two turns in a row, and goes Inactive.",
}


def narrate(event: Event, report: Report, view: GameView) -> list[str]:
    """The lines that tell an event. Each is short enough to be left out whole if room runs short."""
    match event:
        case Seated(account) | Stayed(account):
            return [_seated(report, account, anew=isinstance(event, Seated))]
        case ChoiceIgnored(asked, in_force):
            return [f"This table is already `{in_force}`, so `{asked}` does not apply."]
        case Placed():
            return _placed(event, report)
        case TookBack(account, wagers):
            return [f"{who(report, account)} takes back {stakes(wagers)}."]
        case Voided(account, chips):
            return [f"An admin voided {who(report, account)}'s bets of {chips:,}."]
        case WentInactive():
            return [_departure(event, report)]
        case Ended():
            return _ending(event, report, view)
    return list(filter(None, [view.tell(event, report)]))


def stakes(wagers: Iterable[Wager[Any]], limit: int = 700) -> str:
    return fit(
        (f"{w.stake:,} on {w.bet.name}{f' ({w.bet.remark})' if w.bet.remark else ''}" for w in wagers),
        limit,
        ", ",
    )


def _seated(report: Report, account: int, *, anew: bool) -> str:
    seat, wallet = report.table.seat_of(account), report.players[account].balance
    assert seat is not None
    # A bet or a result in the same breath tells the chips itself.
    busy = any(isinstance(event, Placed | Played) for event in report.events)
    chips = "" if busy else f" with {counted(seat.chips(wallet))}"
    source = "" if seat.stack is None or busy else " of a buy-in"
    shy = "" if seat.takes_turns else ", and will not shoot"
    return (
        f"{who(report, account)} {'takes' if anew else 'plays on in'} seat {seat.number}{chips}{source}{shy}."
    )


def _placement(placement: Placement) -> str:
    text = f"**{placement.amount:,}** on **{placement.name}**"
    if placement.total:
        text += f", {placement.total:,} in all"
    if placement.prize:
        text += f" (pays {placement.prize})"
    if placement.parts:
        text += f" ({stakes(placement.parts, 400)})"
    if placement.pays_in_full_at:
        text += f". Winnings round down: a stake of {placement.pays_in_full_at:,} pays in full"
    return text


def _placed(event: Placed, report: Report) -> list[str]:
    player = who(report, event.account)
    if len(event.bets) == 1:
        return [f"{player} bets {_placement(event.bets[0])}."]
    total = sum(placement.amount for placement in event.bets)
    return [f"{player} bets {total:,}:", *(f"- {_placement(placement)}" for placement in event.bets)]


def _departure(event: WentInactive, report: Report) -> str:
    player = report.players[event.account]
    text = f"{who(report, event.account)} {_DEPARTURES[event.why]}"
    if event.why is Departure.BROKE and player.balance >= report.table.rules.min_bet:
        return (
            f"{who(report, event.account)} has spent the buy-in, and goes Inactive. "
            f"`/{report.place.game} join` starts a new one."
        )
    if event.why is Departure.BROKE:
        text += " " + daily_offer(next_claim(player, report.house, report.now))[0]
    if event.returned:
        text += f" Bets of {event.returned:,} went back to the wallet."
    if event.riding:
        text += f" Riding on, to be paid to the wallet: {stakes(event.riding, 300)}."
    return text


def _ending(event: Ended, report: Report, view: GameView) -> list[str]:
    why = {
        Ending.EMPTY: "Nobody is Active.",
        Ending.IDLE: f"There has been no {view.result_noun} for {TABLE_IDLE_SECONDS // 60} minutes, "
        "so everyone leaves.",
        Ending.ADMIN: "An admin closed the table.",
        Ending.ABANDONED: "The table's channel is gone.",
    }[event.why]
    lines = [why + (f" Bets of {event.returned:,} went back to their wallets." if event.returned else "")]
    if event.play_out:
        results = fit((view.brief(played) for played in event.play_out), 500, ", ")
        count = counted(len(event.play_out), view.result_noun)
        lines.append(f"I played out the bets that rode on, in {count}: {results}.")
    return lines
