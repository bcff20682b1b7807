// How the page acts out each game's result. Everything else about a game comes from the server.

import type { ComponentType } from "preact";
import { DICE_MS, Dice } from "./craps/Dice";
import { _, pgettext } from "./language";
import type { ResultShown } from "./protocol";
import { SPIN_MS, Wheel } from "./roulette/Wheel";
import type { Sound } from "./table/sound";
import type { Ready, State } from "./table/state";

export interface Stage {
  View?: ComponentType<{ state: Ready }>;
  /** How long each part of the animation lasts, in milliseconds. */
  beats: number[];
  /** The sound that starts each beat. */
  sound: Sound;
  /** What the status line says during the animation. */
  call: string;
  /** Words that the game's style sheet prints, by the name of a CSS variable. */
  printed?: Record<string, string>;
}

const quoted = JSON.stringify;

export const STAGES: Record<string, Stage> = {
  roulette: {
    View: Wheel,
    beats: [SPIN_MS],
    sound: "wheel",
    call: _("No more bets"),
    printed: { "--off": quoted(pgettext("chips in prison", "HELD")) },
  },
  craps: {
    View: Dice,
    beats: [DICE_MS],
    sound: "dice",
    call: _("Dice are out"),
    printed: {
      "--off": quoted(pgettext("chips that are not working", "OFF")),
      "--place": quoted(pgettext("the bet, before its odds", "PLACE")),
    },
  },
};

const CARD_MS = 800;
/** The first beat is longer if a round ends as it is dealt, as its cards have still to land. */
const DEAL_MS = 1600;

/** Any card game's showdown has a beat for each state of the house's hand. */
export function stageOf({ welcome, table }: State, { showdown }: ResultShown): Stage | undefined {
  if (!showdown) return STAGES[welcome?.game ?? ""];
  const beats = showdown.house.map((_hand, beat) => (beat || table?.house ? CARD_MS : DEAL_MS));
  return { beats, sound: "card", call: _("Dealer’s turn") };
}
