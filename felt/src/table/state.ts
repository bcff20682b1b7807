// What the page shows, and how the server's messages change it.

import type {
  Bulletin,
  Check,
  Drop,
  FeltLayout,
  Keep,
  Look,
  Press,
  ProofShown,
  ReceiptShown,
  ResultShown,
  SavedList,
  SeatShown,
  StandingShown,
  TableShown,
  Welcome,
  You,
} from "../protocol";

const NEWS_KEPT = 30;

/** A request, before it is given its nonce. */
export type Asked =
  | Omit<Drop, "nonce">
  | Omit<Press, "nonce">
  | Omit<Check, "nonce">
  | Omit<Look, "nonce">
  | Omit<Keep, "nonce">;

/** The requests that have had no answer, by nonce. */
export type Pending = Record<string, Asked>;

/** A result on its way to the screen: first the ball, the dice or the dealer's cards, and then the chips. */
export interface Show {
  phase: "playing" | "paying";
  result: ResultShown;
  /** In a showdown, how many cards the house has turned or drawn. */
  beat: number;
}

export interface State {
  welcome?: Welcome;
  layout?: FeltLayout;
  table?: TableShown;
  you?: You;
  seats: SeatShown[];
  standings: StandingShown[];
  news: { id: number; text: string }[];
  show?: Show;
  /** The latest result, once it has been shown. */
  last?: ResultShown;
  /** The viewer's seat at that result, which may have ended the table. */
  lastSeat?: number | null;
  /** Whether `last` is still on show. Lit areas stay until the chips change, and cards until the viewer bets. */
  isLit: boolean;
  /** The viewer's latest receipt at this table. */
  receipt?: ReceiptShown;
  /** That and the earlier ones, once they have been asked for. */
  receipts?: ReceiptShown[];
  bulletin?: Bulletin | null;
  /** The lines of the latest answer, such as a hint. */
  answer?: string[];
  saved?: SavedList;
  proof?: ProofShown;
  /** A message for the player. If it refuses a move, it has that move's verb. */
  notice?: { text: string; verb?: string };
  /** The refusal of a move that came just after a tournament, until the player answers it. */
  tooLate?: string;
  /** Why the felt is not connected. */
  trouble?: string;
  /** Why the felt has closed for good. */
  ended?: string;
}

export type Ready = State & Required<Pick<State, "welcome" | "layout" | "table" | "you">>;

export const EMPTY: State = { seats: [], standings: [], news: [], isLit: false };

export function isReady(state: State): state is Ready {
  return Boolean(state.welcome && state.layout && state.table && state.you);
}

export function withTable(state: State, table: TableShown): Partial<State> {
  const replaced = new Set([...(table.gone ?? []), ...table.seats.map((seat) => seat.number)]);
  const kept = table.gone ? state.seats.filter((seat) => !replaced.has(seat.number)) : [];
  const headline = table.result ? [table.result.headline] : [];
  // A showdown's headline comes after the news of the move that ended the round.
  const lines = table.result?.showdown ? [...table.news, ...headline] : [...headline, ...table.news];
  const next = (state.news.at(-1)?.id ?? 0) + 1;
  const isSameStep = state.table?.step.join() === table.step.join();
  const isUntouched = (isSameStep && Boolean(table.gone)) || !table.step[0];
  // A result that was missed while the connection was down must not leave an older one on show.
  const last = table.result ?? (isSameStep || !table.step[0] ? state.last : undefined);
  const hasBet = table.seats.some((seat) => seat.number === state.you?.seat && seat.stacks.length);
  const stays = last?.showdown ? !hasBet : isUntouched && !table.seats.length;
  return {
    table,
    seats: [...kept, ...table.seats].sort((a, b) => a.number - b.number),
    standings: table.contest ? (table.contest.standings ?? state.standings) : [],
    news: [...state.news, ...lines.map((text, n) => ({ id: next + n, text }))].slice(-NEWS_KEPT),
    last,
    lastSeat: table.result ? state.you?.seat : state.lastSeat,
    isLit: Boolean(table.result) || (state.isLit && stays),
  };
}

/** What a result won or lost for one seat, or null if it decided none of its bets. */
export function netOf(result: ResultShown, seat: number | null): number | null {
  const decided = result.payments.filter((payment) => payment.seat === seat && !payment.moved_to);
  return decided.length ? decided.reduce((sum, payment) => sum + payment.net, 0) : null;
}
