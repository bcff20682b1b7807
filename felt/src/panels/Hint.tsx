// What each of the player's moves is worth.

import { useEffect } from "preact/hooks";
import { _ } from "../language";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { Sheet } from "./Sheet";

export function Hint({ state, client, onClose }: { state: Ready; client: Client; onClose: () => void }) {
  const { answer, notice, you } = state;
  // A move that is made in Discord, or by a timer, changes the hand.
  useEffect(() => client.look("hint"), [client, you]);
  return (
    <Sheet title={_("Hint")} onClose={onClose}>
      {(answer ?? [notice?.text]).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Sheet>
  );
}
