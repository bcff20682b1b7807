"""What the blackjack dealer says."""

from bot.core.events import Event
from bot.core.table import Seat
from bot.games.blackjack.rules.bets import Bet
from bot.games.blackjack.rules.cards import is_blackjack, total_of
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import (
    Answered,
    BlackjackTable,
    DealCalled,
    Dealt,
    Moved,
    Peeked,
    Phase,
    Showdown,
    TimedOut,
    current_hand,
    hands_of,
    insurance_of,
)
from bot.language import listed
from bot.service.views import TableView
from bot.text.formatting import fit, moment
from bot.text.table.game_words import who

_NAMES_ROOM = 120
_VERBS = {Option.HIT: "hits:", Option.STAND: "stands on", Option.DOUBLE: "doubles:", Option.SPLIT: "splits:"}


def tell(event: Event, view: TableView) -> str | None:
    match event:
        case DealCalled(account, waiting_for):
            return f"{who(view, account)} calls the deal. Waiting for {_names(view, waiting_for)}."
        case Dealt():
            return "The cards are dealt."
        case Answered(account, stake):
            return f"{who(view, account)} " + (f"insures for {stake:,}." if stake else "declines insurance.")
        case Peeked():
            return "The dealer peeks: no blackjack."
        case Moved(account, option, hands):
            return f"{who(view, account)} {_VERBS[option]} {listed(hand.name for hand in hands)}."
        case TimedOut(accounts):
            return f"Time is up for {_names(view, accounts)}: the cards stand."
    return None


def headline(played: Showdown) -> str:
    cards, total = " ".join(played.dealer), total_of(played.dealer)
    if is_blackjack(played.dealer):
        return f"🃏 The dealer has **blackjack**: {cards}."
    return f"🃏 The dealer {'**busts** with' if total.is_bust else 'has'} **{total.points}**: {cards}."


def status(view: TableView, table: BlackjackTable) -> list[str]:
    if table.phase is Phase.BETTING:
        if table.deals_at is None:
            return ["Place your bets."]
        alone = sum(bool(seat.wagers) for seat in table.seats) == len(table.seats_in_play) == 1
        return [f"{'Deal, or I will' if alone else 'I deal'} {moment(table.deals_at)}."]
    ends = moment(min(one.until for one in table.awaited)) if table.awaited else "now"
    waiting = _names(view, tuple(seat.account for seat in table.seats if table.awaiting(seat.account)))
    shows = f"The dealer shows **{table.dealer[0]}**."
    if table.phase is Phase.INSURANCE:
        return [f"{shows} Insurance, {waiting}? I peek {ends}."]
    return [f"{shows} Your move, {waiting}. Time is up {ends}."]


def hands(seat: Seat[Bet]) -> str:
    """With the hand in play in bold."""
    current = current_hand(seat)
    dealt = [f"**{w.bet.name}**" if w is current else w.bet.name for w in hands_of(seat) if w.bet.cards]
    return f"{', '.join(dealt)} · {seat.staked:,}{', insured' * bool(insurance_of(seat))}" if dealt else ""


def _names(view: TableView, accounts: tuple[int, ...]) -> str:
    return fit((who(view, account) for account in accounts), _NAMES_ROOM, ", ")
