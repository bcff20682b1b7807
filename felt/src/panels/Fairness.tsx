// The latest result's proof, checked again by this browser.

import { useEffect, useState } from "preact/hooks";
import type { Client } from "../table/client";
import { type Checks, check } from "../table/fairness";
import type { Ready } from "../table/state";
import { Sheet } from "./Sheet";

export function Fairness({ state, client, onClose }: { state: Ready; client: Client; onClose: () => void }) {
  const { proof, table, notice } = state;
  const [checks, setChecks] = useState<Checks>();
  useEffect(() => client.verify(), [client]);
  useEffect(() => {
    setChecks(undefined);
    // Browsers offer these sums only over HTTPS, and on loopback.
    if (proof && isSecureContext) void check(proof, client.hashesSeen).then(setChecks);
  }, [proof, client]);
  const isOwn = proof?.inputs.some((id) => id.startsWith(`${state.welcome.id}.`));
  return (
    <Sheet title={proof ? `Result #${proof.number}` : "Verify"} onClose={onClose}>
      {!proof && <p>{notice?.text ?? "Asking for the proof…"}</p>}
      {checks && (
        <ul class="checks">
          <li class={checks.matches ? "holds" : ""}>
            {checks.matches
              ? "This browser has worked the result out again, and it matches."
              : "This browser works out a different result from the seed."}
          </li>
          <li class={checks.sawHash ? "holds" : ""}>
            {checks.sawHash
              ? "It was shown the seed’s hash before the result."
              : "It did not see the seed’s hash before the result, so it cannot vouch for that."}
          </li>
          {isOwn && <li class="holds">A random number of its own went into the result.</li>}
        </ul>
      )}
      <div class="proof">
        {proof?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {table.hash && <p>The next result’s seed is already chosen. Its SHA-256 is {table.hash}</p>}
      </div>
    </Sheet>
  );
}
