"""Which players a picture has room for, and where each one's box lies."""

from collections.abc import Iterable, Sequence
from itertools import islice

from bot.games.blackjack.pictures.felt import PLAYERS
from bot.games.blackjack.pictures.scene import ShownHand, ShownSeat
from bot.render.canvas import Box

_MOST_SEATS = 8
_ONE_ROW = 4
_FULL_ROW = 5
"""The most hands in each of two rows. A second row starts above `_ONE_ROW` hands."""
_WIDEST_HAND = {1: 452, 2: 302}
"""The most width that a hand takes, by the number of rows."""
_GAP = 5


def seats_with_room(seats: Iterable[ShownSeat]) -> tuple[ShownSeat, ...]:
    """Return as many seats as fit, in seat order. The earlier in `seats` have first claim."""
    shown: list[ShownSeat] = []
    for seat in islice(seats, _MOST_SEATS):
        wider = sorted([*shown, seat], key=lambda seat: seat.number)
        if max(map(_hands_in, _rows(wider))) <= _FULL_ROW:
            shown = wider
    return tuple(shown)


def boxes_of(seats: Sequence[ShownSeat]) -> list[Box]:
    """Return a box for each seat, in order."""
    if not seats:
        return []
    rows = _rows(seats)
    boxes: dict[ShownSeat, Box] = {}
    for row, band in zip(rows, PLAYERS.rows(*[1] * len(rows)), strict=True):
        weights = [sum(map(_weight, seat.hands)) for seat in row]
        width = min(band.width, sum(weights) * _WIDEST_HAND[len(rows)])
        boxes.update(zip(row, Box.around(band.centre, width, band.height).columns(*weights), strict=True))
    return [boxes[seat].inset(_GAP) for seat in seats]


def share_out(room: Box, hands: Sequence[ShownHand]) -> list[Box]:
    """Divide a seat's room among its hands."""
    return room.columns(*map(_weight, hands))


def _rows(seats: Sequence[ShownSeat]) -> list[Sequence[ShownSeat]]:
    if _hands_in(seats) <= _ONE_ROW:
        return [seats]
    cut = min(range(len(seats) - 1, 0, -1), key=lambda n: max(_hands_in(seats[:n]), _hands_in(seats[n:])))
    if max(_hands_in(seats[:cut]), _hands_in(seats[cut:])) <= _FULL_ROW:
        return [seats[:cut], seats[cut:]]
    # Out of order is better than out of sight.
    rows: list[list[ShownSeat]] = [[], []]
    for seat in sorted(seats, key=lambda seat: -len(seat.hands)):
        min(rows, key=_hands_in).append(seat)
    return [sorted(row, key=seats.index) for row in rows]


def _hands_in(seats: Sequence[ShownSeat]) -> int:
    return sum(len(seat.hands) for seat in seats)


def _weight(hand: ShownHand) -> float:
    """Return a hand's share of a row. Only a long one takes more, so most hits move no other cards."""
    return 1 if len(hand.cards) < 6 else 1.5
