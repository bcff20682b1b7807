// The chip in hand.

import { useLayoutEffect } from "preact/hooks";
import type { Ready } from "./state";
import { useRemembered } from "./useRemembered";

/** The chip that the player picked. Once they cannot afford it, the largest that they can takes its place. */
export function useChip({ you }: Ready): [number, (size: number) => void] {
  // A contest has a chip of its own, since its size was picked for other chips.
  const [picked, pick] = useRemembered(you.contest ? `chip.${you.contest}` : "chip");
  const wanted = you.rack.find((size) => size === Number(picked)) ?? you.chip;
  const chip = you.rack.findLast((size) => size <= Math.min(wanted, you.means)) ?? wanted;
  useLayoutEffect(() => {
    if (chip !== wanted) pick(String(chip));
  }, [chip, wanted]);
  return [chip, (size) => pick(String(size))];
}
