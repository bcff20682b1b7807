// The player's switches for sound and animation.

import { recall, remember } from "../net/storage";

const switches = { sound: recall("sound") === "true", animation: recall("animation") !== "false" };

export type Switch = keyof typeof switches;

export function isOn(name: Switch): boolean {
  return switches[name];
}

export function turn(name: Switch, on: boolean): void {
  switches[name] = on;
  remember(name, String(on));
}

export function isAnimated(): boolean {
  return switches.animation && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
