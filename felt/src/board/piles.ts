// Which chips lie on which bet.

import { _, ngettext } from "../language";
import type { FeltLayout, Payment, SeatShown } from "../protocol";
import type { Pending, Ready } from "../table/state";

export interface Pile {
  seat: number | null;
  owner: string;
  colour: string;
  isOwn: boolean;
  stake: number;
  off: boolean;
  note: string;
  /** Whether the server has yet to accept some of these chips. */
  isPending?: boolean;
  /** Whether the pile only marks where a bet was made whose chips lie on other spots. */
  isMarker?: boolean;
  /** What the result on show does to this pile. */
  payment?: Payment;
}

const NO_SEAT_YET = "#e8e2d0";
const MOST_NAMED = 4;

/** The piles on each bet. The viewer's own comes last, so that it lies on top. */
export type Piles = Map<string, Pile[]>;

function newPile(seat: SeatShown | undefined, number: number | null, isOwn: boolean, note = ""): Pile {
  const [owner, colour] = [seat?.name ?? "", seat?.colour ?? NO_SEAT_YET];
  return { seat: number, owner, colour, isOwn, stake: 0, off: true, note };
}

export function pilesOf({ seats, you, show, layout }: Ready): Piles {
  const byBet = new Map<string, Map<number, Pile>>();
  const byNumber = new Map(seats.map((seat) => [seat.number, seat]));
  const pileAt = (bet: string, number: number, note = ""): Pile => {
    const lying = byBet.get(bet) ?? new Map<number, Pile>();
    const pile = lying.get(number) ?? newPile(byNumber.get(number), number, number === you.seat, note);
    byBet.set(bet, lying.set(number, pile));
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
  for (const [bet, stake] of show?.phase === "paying" ? [] : Object.entries(you.groups)) {
    if (you.seat !== null) Object.assign(pileAt(bet, you.seat), { stake, off: false, isMarker: true });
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
  const inOrder = (piles: Pile[]) => piles.reverse().sort((a, b) => Number(a.isOwn) - Number(b.isOwn));
  return new Map(Array.from(byBet, ([bet, lying]) => [bet, inOrder([...lying.values()])]));
}

/** Add the chips that the server has yet to accept. Every other bet keeps its list, so it is not redrawn. */
export function withPending(accepted: Piles, pending: Pending, { seats, you, show, layout }: Ready): Piles {
  const piles = new Map(accepted);
  const seat = seats.find(({ number }) => number === you.seat);
  for (const asked of show ? [] : Object.values(pending)) {
    if (asked.type !== "drop") continue;
    const lying = piles.get(asked.bet) ?? [];
    const own = lying.find((pile) => pile.isOwn) ?? newPile(seat, you.seat, true);
    const stake = own.stake + asked.chip * (layout.bets[asked.bet]?.chips ?? 1);
    piles.set(asked.bet, [
      ...lying.filter((pile) => pile !== own),
      { ...own, stake, off: false, isPending: true },
    ]);
  }
  return piles;
}

export function labelOf(layout: FeltLayout, bet: string): string {
  return layout.labels?.[bet] ?? bet;
}

/** Say whose chips lie on a spot, for a screen reader and the preview: "you 20, Bob 5 (off)". */
export function inWords(piles: Pile[] = []): string {
  const named = piles
    .slice(-MOST_NAMED)
    .reverse()
    .map(({ isOwn, owner, stake, note, isPending }) => {
      const remark = isPending ? _("not yet down") : note;
      const pile = isOwn
        ? _("you {chips}", { chips: stake })
        : _("{player} {chips}", { player: owner, chips: stake });
      return remark ? `${pile} (${remark})` : pile;
    });
  const rest = piles.length - MOST_NAMED;
  return [...named, ...(rest > 0 ? [ngettext("and {count} more", "and {count} more", rest)] : [])].join(", ");
}
