// The messages on the socket. bot/web/felt/protocol.py and board.py explain each field.

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];
export type Step = [table: number, step: number];

export interface Token {
  label: string;
  look: string;
  at?: string;
}

export interface Area {
  key: string;
  box: Box;
  outline?: Point[];
  look?: string;
  label?: string;
  caption?: string;
  dice?: number[];
  size?: number;
}

export interface Spot {
  bet: string;
  box: Box;
  outline?: Point[];
  chips?: Point;
  spread?: number;
  shows?: string;
  shy?: boolean;
  hint?: string;
}

export interface Seating {
  house: Box;
  own: Box;
  side_bets: Box;
  others: Box[];
}

export interface Board {
  name: string;
  size: Point;
  areas: Area[];
  spots: Spot[];
  anchors?: Record<string, Point>;
  seating?: Seating;
}

export interface Reply {
  verb: string;
  label: string;
  key: string;
  look?: string;
}

export interface FeltLayout {
  about: string;
  bets: Record<string, { terms: string; covers?: string[]; chips?: number; is_personal?: boolean }>;
  tall: Board[];
  wide: Board[];
  low?: Board[];
  moves: Record<string, string>;
  changes?: Record<string, string>;
  prompts?: Reply[][];
  wheel?: Token[];
}

export interface Stack {
  bet: string;
  stake: number;
  off: boolean;
  note: string;
}

export interface Card {
  rank: string;
  suit: string;
  name: string;
}

export interface Hand {
  number: number;
  cards: (Card | null)[];
  count: string;
  points: number;
  stake: number;
  note: string;
  in_play: boolean;
  net: number | null;
}

export interface Seat {
  number: number;
  name: string;
  colour: string;
  chips: number;
  active: boolean;
  ready: boolean;
  stacks: Stack[];
  hands: Hand[];
}

export interface Countdown {
  label: string;
  until: number;
  seconds: number;
}

export interface Payment {
  seat: number;
  bet: string;
  stake: number;
  net: number;
  moved_to: string | null;
  stays_up: boolean;
}

export interface Result {
  number: number;
  label: string;
  headline: string;
  lit: string[];
  payments: Payment[];
  showdown: { house: Hand[]; seats: Seat[] } | null;
}

export interface Welcome {
  type: "welcome";
  game: string;
  games: Record<string, string>;
  id: string;
  practice: { players: { label: string; url: string }[]; chat: string } | null;
}

export interface Standing {
  place: number;
  seat: number;
  name: string;
  stack: number;
  note: string;
}

export interface Tournament {
  progress: string;
  is_last_round: boolean;
  standings: Standing[] | null;
}

export interface Table {
  type: "table";
  now: number;
  step: Step;
  turn: number | null;
  countdowns: Countdown[];
  recent: Token[];
  marker: Token | null;
  house: Hand | null;
  hash: string;
  tournament: Tournament | null;
  seats: Seat[];
  gone: number[] | null;
  news: string[];
  result: Result | null;
  cause: string | null;
}

export interface You {
  type: "you";
  name: string;
  seat: number | null;
  balance: string;
  buy_in: number | null;
  chip: number;
  rack: number[];
  status: string;
  countdown: Countdown | null;
  moves: string[];
  stakes: Record<string, number>;
  closed: Record<string, string>;
  changes: Record<string, string[]>;
}

export interface Proof {
  type: "proof";
  nonce: string;
  number: number;
  lines: string[];
  seed: string;
  inputs: string[];
  draws: [number: number, inputs: number, label: string][];
  outcomes: string[];
}

export type Received =
  | Welcome
  | { type: "layout"; layout: FeltLayout }
  | Table
  | You
  | { type: "refused"; nonce: string; code: string; text: string }
  | Proof
  | { type: "pong"; now: number }
  | { type: "goodbye"; text: string; is_final: boolean };

export type Asked =
  | { type: "drop"; step: Step; bet: string; chip: number }
  | { type: "move"; step: Step; verb: string; bet?: string; stake?: number }
  | { type: "verify"; round?: number };
