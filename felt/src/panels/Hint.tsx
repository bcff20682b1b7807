// What each of the player's moves is worth.

import { useEffect } from "preact/hooks";
import { _ } from "../language";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { Sheet } from "./Sheet";
import { Timer } from "./Status";

export function Hint({ state, client, onClose }: { state: Ready; client: Client; onClose: () => void }) {
  const { answer, notice, you } = state;
  // A move that is made in Discord, or by a timer, changes the hand.
  useEffect(() => client.look("hint"), [client, you]);
  const timer = you.countdown && <Timer countdowns={[you.countdown]} now={client.now} />;
  return (
    <Sheet title={_("Hint")} aside={timer} onClose={onClose}>
      {(answer ?? [notice?.text]).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Sheet>
  );
}
