// Which chips lie on which bet.

import { _, ngettext } from "../language";
import type { FeltLayout, Payment } from "../protocol";
import type { Ready } from "../table/state";

export interface Pile {
  key: string;
  owner: string;
  colour: string;
  isOwn: boolean;
  stake: number;
  off: boolean;
  note: string;
  /** Whether the server has yet to accept some of these chips. */
  isPending?: boolean;
  /** What the result on show does to this pile. */
  payment?: Payment;
}

const NO_SEAT_YET = "#e8e2d0";
const MOST_NAMED = 4;

/** Group the piles by bet. The viewer's own comes last, so that it lies on top. */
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
    // A bet that arrived together with its result has no pile yet.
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

export function labelOf(layout: FeltLayout, bet: string): string {
  return layout.labels?.[bet] ?? bet;
}

/** Say whose chips lie on a spot, for a screen reader and the preview: "you 20, Bob 5 (off)". */
export function inWords(piles: Pile[] = []): string {
  const named = piles.toReversed().map(({ isOwn, owner, stake, note, isPending }) => {
    const remark = isPending ? _("not yet down") : note;
    const pile = isOwn
      ? _("you {chips}", { chips: stake })
      : _("{player} {chips}", { player: owner, chips: stake });
    return remark ? `${pile} (${remark})` : pile;
  });
  const rest = named.length - MOST_NAMED;
  return [
    ...named.slice(0, MOST_NAMED),
    ...(rest > 0 ? [ngettext("and {count} more", "and {count} more", rest)] : []),
  ].join(", ");
}
