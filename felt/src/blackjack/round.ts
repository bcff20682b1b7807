// Which cards are on the table: those in play, those of a showdown, or those of the round just ended.

import type { Board, HandShown, Payment, SeatShown, Stack } from "../protocol";
import type { Ready } from "../table/state";

export interface Round {
  house?: HandShown;
  own?: SeatShown;
  others: SeatShown[];
  /** The payments, which are held back until the dealer's last card is shown. */
  payments: Payment[];
  isOver: boolean;
}

export function roundOf({ table, seats, you, show, last, lastSeat, isLit }: Ready): Round {
  const hasBet = seats.some((seat) => seat.number === you.seat && seat.stacks.length);
  const result = show?.result ?? (isLit && !hasBet ? last : undefined);
  const showdown = result?.showdown;
  const isOver = Boolean(showdown && !show);
  const isSettled = show?.phase !== "playing";
  const byNumber = new Map(
    seats.filter((seat) => seat.active || seat.stacks.length).map((s) => [s.number, s]),
  );
  for (const seat of showdown?.seats ?? []) {
    // A player's next bet clears their cards away.
    if (isOver && byNumber.get(seat.number)?.stacks.length) continue;
    const hands = isSettled ? seat.hands : seat.hands.map((hand) => ({ ...hand, net: null }));
    byNumber.set(seat.number, { ...seat, hands });
  }
  const number = you.seat ?? (isOver ? lastSeat : null);
  const all = [...byNumber.values()].sort((a, b) => a.number - b.number);
  return {
    house: showdown?.house.at(show?.beat ?? -1) ?? table.house ?? undefined,
    own: all.find((seat) => seat.number === number),
    others: all.filter((seat) => seat.number !== number),
    payments: (isSettled && result?.payments) || [],
    isOver,
  };
}

/** A seat's stacks that have no spot on the cloth, such as insurance. */
export function sideBetsOf(seat: SeatShown, board: Board): Stack[] {
  return seat.stacks.filter((stack) => !board.spots.some((spot) => spot.bet === stack.bet));
}
