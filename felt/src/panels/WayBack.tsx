// In place of the rack, for a player who has run out: the button that gives more chips, or when it will.

import { useEffect, useState } from "preact/hooks";
import { _, asClock } from "../language";
import type { WayBack as Offer } from "../protocol";
import type { Client } from "../table/client";

export function WayBack({ offer: { verb, label, at, if_lost }, client }: { offer: Offer; client: Client }) {
  const [, tick] = useState(0);
  const wait = (at ?? 0) - client.now();
  const isDue = wait <= 0;
  useEffect(() => {
    const ticking = isDue ? undefined : setInterval(() => tick(client.now()), 1000);
    return () => clearInterval(ticking);
  }, [isDue, client]);
  const time = asClock(wait);
  if (if_lost && isDue) return <p class="way-back">{_("If those bets lose, you can claim a rescue.")}</p>;
  if (if_lost) return <p class="way-back">{_("If those bets lose, a rescue comes in {time}.", { time })}</p>;
  if (!isDue) return <p class="way-back">{_("Your next free chips come in {time}.", { time })}</p>;
  return (
    <button type="button" class="way-back" onClick={() => client.isAsking(verb) || client.move(verb)}>
      {label}
    </button>
  );
}
