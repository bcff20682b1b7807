// Which chips lie on which bet.

import { inFull } from "../numbers";
import type { Payment } from "../protocol";
import type { Ready } from "../table/state";

export interface Pile {
  key: string;
  owner: string;
  colour: string;
  isOwn: boolean;
  stake: number;
  off: boolean;
  note: string;
  /** Whether some of it has not yet been accepted. */
  isPending?: boolean;
  /** What the result that is playing does to it. */
  payment?: Payment;
}

const NO_SEAT_YET = "#e8e2d0";
const MOST_NAMED = 4;

/** By bet, with the viewer's own last, so that it lies on top. */
export function pilesOf({ seats, you, show, pending, layout }: Ready): Map<string, Pile[]> {
  const piles = new Map<string, Pile[]>();
  const byNumber = new Map(seats.map((seat) => [seat.number, seat]));
  const pileAt = (bet: string, number: number | null, note = ""): Pile => {
    const lying = piles.get(bet) ?? [];
    const key = `${number}:${bet}`;
    const found = lying.find((pile) => pile.key === key);
    if (found) return found;
    const seat = byNumber.get(number ?? 0);
    const [owner, colour] = [seat?.name ?? "", seat?.colour ?? NO_SEAT_YET];
    const pile = { key, owner, colour, isOwn: number === you.seat, stake: 0, off: true, note };
    piles.set(bet, pile.isOwn ? [...lying, pile] : [pile, ...lying]);
    return pile;
  };
  const liesHere = (bet: string, number: number) => number === you.seat || !layout.bets[bet]?.is_personal;
  for (const seat of seats) {
    for (const stack of seat.stacks) {
      if (!liesHere(stack.bet, seat.number)) continue;
      const pile = pileAt(stack.bet, seat.number, stack.note);
      pile.stake += stack.stake;
      pile.off &&= stack.off;
    }
  }
  for (const payment of show?.result.payments ?? []) {
    if (!liesHere(payment.bet, payment.seat)) continue;
    // A bet that was made in the same breath as the spin has not been seen before.
    const pile = pileAt(payment.bet, payment.seat);
    if (!pile.stake) pile.off = false;
    const { stake = 0, net = 0 } = pile.payment ?? {};
    pile.payment = { ...payment, stake: payment.stake + stake, net: payment.net + net };
    pile.stake = Math.max(pile.stake, pile.payment.stake);
  }
  for (const asked of show ? [] : Object.values(pending)) {
    if (asked.type === "drop" && !layout.bets[asked.bet]?.chips) {
      const pile = pileAt(asked.bet, you.seat);
      Object.assign(pile, { stake: pile.stake + asked.chip, off: false, isPending: true });
    }
  }
  return piles;
}

/** For a screen reader, and for the preview: "you 20, Bob 5 (off)". */
export function inWords(piles: Pile[] = []): string {
  const named = piles.toReversed().map(({ isOwn, owner, stake, note, isPending }) => {
    const remark = isPending ? "not yet down" : note;
    return `${isOwn ? "you" : owner} ${inFull(stake)}${remark && ` (${remark})`}`;
  });
  const rest = named.length - MOST_NAMED;
  return [...named.slice(0, MOST_NAMED), ...(rest > 0 ? [`and ${rest} more`] : [])].join(", ");
}
