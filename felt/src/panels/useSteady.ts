// In a card game the buttons change under the finger. A tap that was meant for the old ones must do nothing.

import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../protocol";
import type { Ready } from "../table/state";

/** Taps are ignored for this long. It outlasts a double tap, and lets a card land. */
const STEADY_MS = 500;

/** False for a moment after the buttons, or the hands that they play, have changed. */
export function useSteady({ layout, seats, you, show, last }: Ready, prompt: Reply[] | undefined): boolean {
  const hands = seats.find((seat) => seat.number === you.seat)?.hands ?? [];
  const situation = layout.prompts ? JSON.stringify([prompt, hands, Boolean(show), last?.number]) : "";
  const [steady, setSteady] = useState(situation);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(situation), STEADY_MS);
    return () => clearTimeout(timer);
  }, [situation]);
  return steady === situation;
}
