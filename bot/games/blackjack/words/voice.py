"""What the blackjack dealer says."""

from bot.core.events import Event
from bot.core.table import Seat
from bot.games.blackjack.rules.bets import Bet, Insurance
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
)
from bot.language import N_, _, bet_label, cards_label, listed, number
from bot.service.views import TableView
from bot.text.formatting import fit, moment
from bot.text.table.game_words import who

_NAMES_ROOM = 120
_MOVES = {
    Option.HIT: N_("{player} hits: {hands}."),
    Option.STAND: N_("{player} stands on {hands}."),
    Option.DOUBLE: N_("{player} doubles: {hands}."),
    Option.SPLIT: N_("{player} splits: {hands}."),
}


def tell(event: Event, view: TableView) -> str | None:
    match event:
        case DealCalled(account, waiting_for):
            player, others = who(view, account), _names(view, waiting_for)
            return _("{player} calls the deal. Waiting for {others}.", player=player, others=others)
        case Dealt():
            return _("The cards are dealt.")
        case Answered(account, 0):
            return _("{player} declines insurance.", player=who(view, account))
        case Answered(account, stake):
            return _("{player} insures for {stake}.", player=who(view, account), stake=stake)
        case Peeked():
            return _("The dealer peeks: no blackjack.")
        case Moved(account, option, hands):
            labels = listed(bet_label(hand.name) for hand in hands)
            return _(_MOVES[option], player=who(view, account), hands=labels)
        case TimedOut(accounts):
            return _("Time is up for {players}: the cards stand.", players=_names(view, accounts))
    return None


def headline(played: Showdown, view: TableView) -> str:
    total = total_of(played.dealer)
    if is_blackjack(played.dealer):
        call = N_("The dealer has **blackjack**: {cards}.")
    elif total.is_bust:
        call = N_("The dealer **busts** with **{points}**: {cards}.")
    else:
        call = N_("The dealer has **{points}**: {cards}.")
    return "🃏 " + _(call, points=total.points, cards=cards_label(" ".join(played.dealer)))


def status(view: TableView) -> list[str]:
    table = view.table_as(BlackjackTable)
    if table.phase is Phase.BETTING:
        if table.deals_at is None:
            return [_("Place your bets.")]
        alone = sum(bool(seat.wagers) for seat in table.seats) == len(table.seats_in_play) == 1
        when = moment(table.deals_at)
        return [_("Deal, or I will {when}.", when=when) if alone else _("I deal {when}.", when=when)]
    slots = {
        "card": cards_label(table.dealer[0]),
        "players": _names(view, tuple(seat.account for seat in table.seats if table.awaiting(seat.account))),
        "when": moment(min(one.until for one in table.awaited)) if table.awaited else _("now"),
    }
    if table.phase is Phase.INSURANCE:
        return [_("The dealer shows **{card}**. Insurance, {players}? I peek {when}.", **slots)]
    return [_("The dealer shows **{card}**. Your move, {players}. Time is up {when}.", **slots)]


def hands(seat: Seat[Bet]) -> str:
    """Write out a seat's hands and its stake, with the hand in play in bold."""
    current = current_hand(seat)
    labels = ((bet_label(wager.bet.name), wager is current) for wager in hands_of(seat) if wager.bet.cards)
    dealt = ", ".join(f"**{label}**" if is_in_play else label for label, is_in_play in labels)
    stake = _("{stake}, insured", stake=seat.staked) if seat.stake_on(Insurance()) else number(seat.staked)
    return f"{dealt} · {stake}" if dealt else ""


def _names(view: TableView, accounts: tuple[int, ...]) -> str:
    return fit((who(view, account) for account in accounts), _NAMES_ROOM, ", ")
