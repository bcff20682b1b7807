// The latest result's proof, checked again by this browser.

import { useEffect, useState } from "preact/hooks";
import { _ } from "../language";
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
    // Browsers offer SHA-256 and HMAC only over HTTPS, and on loopback.
    if (proof && isSecureContext) void check(proof, client.hashesSeen).then(setChecks);
  }, [proof, client]);
  const isOwn = proof?.inputs.some((id) => id.startsWith(`${state.welcome.id}.`));
  return (
    <Sheet
      title={proof ? _("Result #{number}", { number: String(proof.number) }) : _("Verify")}
      onClose={onClose}
    >
      {!proof && <p>{notice?.text ?? _("Asking for the proof…")}</p>}
      {checks && (
        <ul class="checks">
          <li class={checks.matches ? "holds" : ""}>
            {checks.matches
              ? _("This browser has worked the result out again, and it matches.")
              : _("This browser works out a different result from the seed.")}
          </li>
          <li class={checks.sawHash ? "holds" : ""}>
            {checks.sawHash
              ? _("It was shown the seed’s hash before the result.")
              : _("It did not see the seed’s hash before the result, so it cannot vouch for that.")}
          </li>
          {isOwn && <li class="holds">{_("A random number of its own went into the result.")}</li>}
        </ul>
      )}
      <div class="proof">
        {proof?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {table.hash && (
          <p>{_("The next result’s seed is already chosen. Its SHA-256 is {hash}", { hash: table.hash })}</p>
        )}
      </div>
    </Sheet>
  );
}
