// How each game shows a result being made. All else about a game comes from the server.

import type { ComponentType } from "preact";
import { DICE_MS, Dice } from "./craps/Dice";
import type { Result } from "./protocol";
import { SPIN_MS, Wheel } from "./roulette/Wheel";
import type { Sound } from "./table/sound";
import type { Ready, State } from "./table/state";

export interface Stage {
  View?: ComponentType<{ state: Ready }>;
  /** How long each part of it lasts, in milliseconds. */
  beats: number[];
  /** Played as each beat starts. */
  sound: Sound;
  /** Said while it plays. */
  call: string;
}

export const STAGES: Record<string, Stage> = {
  roulette: { View: Wheel, beats: [SPIN_MS], sound: "wheel", call: "No more bets" },
  craps: { View: Dice, beats: [DICE_MS], sound: "dice", call: "Dice are out" },
};

const CARD_MS = 800;
/** For a round that ends as it is dealt, whose cards have still to land. */
const DEAL_MS = 1600;

/** Any card game's showdown has a beat for each state of the house's hand. */
export function stageOf({ welcome, table }: State, { showdown }: Result): Stage | undefined {
  if (!showdown) return STAGES[welcome?.game ?? ""];
  const beats = showdown.house.map((_, beat) => (beat || table?.house ? CARD_MS : DEAL_MS));
  return { beats, sound: "card", call: "Dealer’s turn" };
}
