// How each game shows a result being made. All else about a game comes from the server.

import type { ComponentType } from "preact";
import { DICE_MS, Dice } from "./craps/Dice";
import { SPIN_MS, Wheel } from "./roulette/Wheel";
import type { Sound } from "./table/sound";
import type { Ready } from "./table/state";

export interface Stage {
  View: ComponentType<{ state: Ready }>;
  milliseconds: number;
  sound: Sound;
  /** Said while it plays. */
  call: string;
}

export const STAGES: Record<string, Stage> = {
  roulette: { View: Wheel, milliseconds: SPIN_MS, sound: "wheel", call: "No more bets" },
  craps: { View: Dice, milliseconds: DICE_MS, sound: "dice", call: "Dice are out" },
};
