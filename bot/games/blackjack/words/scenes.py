"""What goes into the pictures of a blackjack table."""

from collections.abc import Iterable
from functools import partial

from bot.core.bets import Wager
from bot.core.events import PlayerResult
from bot.core.table import Seat
from bot.games.blackjack.pictures import blackjack_result, blackjack_table
from bot.games.blackjack.pictures.scene import Scene, ShownHand, ShownSeat, State, Terms
from bot.games.blackjack.pictures.seating import seats_with_room
from bot.games.blackjack.rules.bets import Bet, Hand, Insurance
from bot.games.blackjack.rules.cards import Card, spelled
from bot.games.blackjack.rules.table import BlackjackTable, Phase, Showdown, current_hand, hands_of
from bot.games.blackjack.words.rules_card import in_brief
from bot.language import N_, NP_, _, bet_label, cards_label, ngettext, pgettext, ratio
from bot.service.views import TableView
from bot.text.formatting import fit
from bot.text.table.game_words import PendingPicture

_ALT_LIMIT = 1_000
_REMARKS = {
    State.READY: NP_("hand is", "ready"),
    State.IN_PLAY: NP_("hand is", "to play"),
    State.STOOD: NP_("hand is", "stood"),
}


def table_picture(view: TableView) -> PendingPicture:
    table = view.table_as(BlackjackTable)
    awaited, is_betting = {one.account for one in table.awaited}, table.phase is Phase.BETTING
    seats = [seat for seat in table.seats if seat.wagers or (is_betting and seat.active)]
    seats.sort(key=lambda seat: (seat.account not in awaited, not seat.wagers))
    shown = (_seat_in_play(seat, table.phase, is_awaited=seat.account in awaited) for seat in seats)
    scene = _scene(table, table.dealer[:1], shown, len(seats))
    dealer = (
        _("The dealer shows {card} and a card face down.", card=cards_label(scene.dealer[0]))
        if scene.dealer
        else _("Place your bets.")
    )
    return PendingPicture("blackjack.png", partial(blackjack_table, scene), _alt(table, dealer, scene))


def result_picture(played: Showdown, view: TableView) -> PendingPicture:
    table = view.table_as(BlackjackTable)
    numbers = {seat.account: seat.number for seat in table.seats}
    shown = (_settled_seat(numbers[player.account], player) for player in played.players)
    scene = _scene(table, played.dealer, shown, len(played.players))
    alt = _alt(table, _("The dealer has {hand}.", hand=bet_label(spelled(played.dealer))), scene)
    return PendingPicture("showdown.gif", partial(blackjack_result, scene), alt)


def _scene(
    table: BlackjackTable, dealer: tuple[Card, ...], seats: Iterable[ShownSeat], players: int
) -> Scene:
    rules, shown = table.rules, seats_with_room(seats)
    terms = Terms(ratio(rules.pays("blackjack")), ratio(rules.pays("insurance")), rules.hits_soft_17)
    return Scene(terms, dealer, shown, more=players - len(shown))


def _seat_in_play(seat: Seat[Bet], phase: Phase, *, is_awaited: bool) -> ShownSeat:
    if phase is Phase.BETTING:
        state = State.READY if seat.ready and seat.wagers else State.BETTING
        return ShownSeat(seat.number, (ShownHand(seat.staked, state),))
    in_play = current_hand(seat) if phase is Phase.PLAYING else None
    hands = []
    for wager in hands_of(seat):
        at_rest = State.DEALT if wager.bet.is_open else State.STOOD
        hands.append(_shown(wager, State.IN_PLAY if wager == in_play else at_rest))
    may_insure = is_awaited and phase is Phase.INSURANCE
    return ShownSeat(seat.number, tuple(hands), seat.stake_on(Insurance()), may_insure=may_insure)


def _settled_seat(number: int, player: PlayerResult) -> ShownSeat:
    seat = ShownSeat(number, ())
    for result in player.bets:
        if isinstance(result.wager.bet, Hand):
            seat = seat._replace(hands=(*seat.hands, _shown(result.wager, State.DEALT, result.net)))
        else:
            seat = seat._replace(insurance=result.wager.stake, insurance_net=result.net)
    return seat


def _shown(wager: Wager[Hand], state: State, net: int | None = None) -> ShownHand:
    """Describe a hand for a picture. It has `state` unless it is a blackjack or bust."""
    hand = wager.bet
    state = State.BLACKJACK if hand.is_blackjack else State.BUST if hand.total.is_bust else state
    return ShownHand(wager.stake, state, hand.cards, hand.has_doubled, net)


def _alt(table: BlackjackTable, dealer: str, scene: Scene) -> str:
    """Write a picture's alt text. The felt's terms come last, since they are the same every time."""
    closing = [in_brief(table.rules), _("Insurance pays {pays}.", pays=scene.terms.insurance)]
    if more := scene.more:
        closing.insert(0, ngettext("{count} more player not shown.", "{count} more players not shown.", more))
    room = _ALT_LIMIT - len(" ".join([dealer, "", *closing]))
    return " ".join(filter(None, [dealer, fit(map(_seat_in_words, scene.seats), room, " "), *closing]))


def _seat_in_words(seat: ShownSeat) -> str:
    facts = [_hand_in_words(hand) for hand in seat.hands]
    if seat.insurance:
        insured = _("insured for {stake}", stake=seat.insurance)
        facts.append(", ".join([insured, *_verdict(seat.insurance_net)]))
    if seat.may_insure:
        facts.append(_("may insure"))
    return _("Seat {seat}: {facts}.", seat=seat.number, facts="; ".join(facts))


def _hand_in_words(hand: ShownHand) -> str:
    if not hand.stake:
        return _("no bet")
    # Any other two-card 21 came of a split.
    cards = bet_label(spelled(hand.cards, is_split=hand.state is not State.BLACKJACK))
    wording = N_("{hand} for {stake}") if hand.cards else N_("bets {stake}")
    facts = [_(wording, hand=cards, stake=hand.stake)]
    if hand.has_doubled:
        facts.append(_("doubled"))
    if hand.state in _REMARKS:
        facts.append(pgettext("hand is", _REMARKS[hand.state]))
    return ", ".join(facts + _verdict(hand.net))


def _verdict(net: int | None) -> list[str]:
    if net is None:
        return []
    if net < 0:
        return [_("lost {amount}", amount=-net)]
    return [_("won {amount}", amount=net) if net else _("tie")]
