"""The events that every game has, in words."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from bot.core.bets import Wager
from bot.core.chips import counted, ratio
from bot.core.events import (
    BetResult,
    ChoiceIgnored,
    Departure,
    Ended,
    Ending,
    Event,
    Opened,
    Placed,
    Placement,
    Played,
    PlayerResult,
    Seated,
    Stayed,
    TookBack,
    Voided,
    WentInactive,
)
from bot.core.table import SEAT_IDLE_SECONDS, TABLE_IDLE_SECONDS
from bot.service.reports import Report
from bot.service.wallets import next_daily
from bot.ui.text import fit
from bot.ui.views.base import GameView, who
from bot.ui.wallet_notes import daily_offer

_DEPARTURES = {
    Departure.LEFT: "leaves the table, and is Inactive.",
    Departure.BROKE: "is out of chips, and goes Inactive.",
    Departure.IDLE: f"has not played for {SEAT_IDLE_SECONDS // 60} minutes, and goes Inactive.",
    Departure.SKIPPED: "has missed two turns in a row, and goes Inactive.",
}


def narrate(event: Event, report: Report, view: GameView) -> list[str]:
    """The lines that tell an event. Each is short enough to be left out whole if room runs short."""
    match event:
        case Opened():
            return [view.greeting(report)]
        case Seated(account) | Stayed(account):
            return [_seated(report, account, anew=isinstance(event, Seated))]
        case ChoiceIgnored(asked, in_force):
            return [f"This table is already `{in_force}`, so `{asked}` does not apply."]
        case Placed():
            return _placed(event, report)
        case TookBack(account, wagers):
            return [f"{who(report, account)} takes back {stakes(wagers)}. {_means(report, account)}"]
        case Voided(account, chips):
            return [f"An admin voided {who(report, account)}'s bets of {chips:,}, as part of a reset."]
        case WentInactive():
            return [_departure(event, report)]
        case Played():
            detail = view.detail(event, report)
            return [
                *filter(None, [detail]),
                *(outcome(player, report, len(event.players)) for player in event.players),
            ]
        case Ended():
            return _ending(event, report, view)
    return list(filter(None, [view.tell(event, report)]))


def stakes(wagers: Iterable[Wager[Any]], limit: int = 700) -> str:
    return fit(
        (f"{w.stake:,} on {w.bet.name}{f' ({w.bet.remark})' if w.bet.remark else ''}" for w in wagers),
        limit,
        ", ",
    )


def outcome(player: PlayerResult, report: Report, crowd: int = 1) -> str:
    """One player's result. The more players there are, the less is said of each bet."""
    bets = fit(map(_bet_result, player.bets), 1_200 // crowd, ", ") if crowd <= 12 else ""
    moved_only = all(bet.moved_to for bet in player.bets)
    verdict = f"{who(report, player.account)}" + (
        ":" if moved_only else f" {_net(player.net)}{':' if bets else '.'}"
    )
    return f"{verdict} {f'{bets}. ' if bets else ''}Balance: **{player.wallet:,}**"


def _net(net: int) -> str:
    return f"**won {net:,}**" if net > 0 else f"**lost {-net:,}**" if net else "broke even"


def _bet_result(result: BetResult) -> str:
    name = result.wager.bet.name
    if moved := result.moved_to:
        return (
            f"{name} is under way"
            if moved.name == name
            else f"{name} moves to {moved.name.removeprefix(name).strip()}".replace("to in ", "to ")
        )
    if not result.net:
        return f"{name} is returned"
    if -result.wager.stake < result.net < 0:
        return f"{name} lost {-result.net:,} and got {result.wager.stake + result.net:,} back"
    stays = " and stays up" if result.stays_up else ""
    return f"{name} won {result.net:,}{stays}" if result.net > 0 else f"{name} lost {-result.net:,}"


def _means(report: Report, account: int) -> str:
    wallet, seat = report.players[account].balance, report.table.seat_of(account)
    chips = seat.chips(wallet) if seat else wallet
    return f"Balance: **{wallet:,}**" + (f", with {chips:,} left of the buy-in." if chips != wallet else "")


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
        commission = ", less commission" if placement.prize.commission else ""
        text += f" (pays {ratio(placement.prize.pays)}{commission})"
    if placement.parts:
        text += f" ({stakes(placement.parts)})"
    if placement.pays_in_full_at:
        text += f". Winnings round down: a stake of {placement.pays_in_full_at:,} pays in full"
    return text


def _placed(event: Placed, report: Report) -> list[str]:
    player, means = who(report, event.account), _means(report, event.account)
    if len(event.bets) == 1:
        return [f"{player} bets {_placement(event.bets[0])}. {means}"]
    total = sum(placement.amount for placement in event.bets)
    return [f"{player} bets {total:,}. {means}", *(f"- {_placement(placement)}" for placement in event.bets)]


def _departure(event: WentInactive, report: Report) -> str:
    player = report.players[event.account]
    text = f"{who(report, event.account)} {_DEPARTURES[event.why]}"
    if event.why is Departure.BROKE and player.balance >= report.table.rules.min_bet:
        return (
            f"{who(report, event.account)} has spent the buy-in, and goes Inactive. Joining starts a new one."
        )
    if event.why is Departure.BROKE:
        text += " " + daily_offer(next_daily(player, report.now))[0]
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
    }[event.why]
    lines = [why + (f" Bets of {event.returned:,} went back to their wallets." if event.returned else "")]
    if event.play_out:
        results = fit((view.brief(played) for played in event.play_out), 500, ", ")
        count = counted(len(event.play_out), view.result_noun)
        lines.append(f"I played out the bets that rode on, in {count}: {results}.")
    nets: Counter[int] = Counter()
    for played in event.play_out:
        nets.update({player.account: player.net for player in played.players})
    return lines + [
        f"{who(report, account)} {_net(net)}. Balance: **{report.players[account].balance:,}**"
        for account, net in nets.items()
    ]
