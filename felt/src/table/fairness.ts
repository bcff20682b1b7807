// Working a result out again in the browser, by the recipe in docs/players/fairness.md.

import type { ProofShown } from "../protocol";

export interface Checks {
  /** Whether this page was shown the seed's hash before the result. */
  sawHash: boolean;
  /** Whether the seed and the inputs give the result that was shown. */
  matches: boolean;
}

const RANGE = 2 ** 32;
const bytes = (text: string) => new TextEncoder().encode(text);

export async function check(proof: ProofShown, hashesSeen: ReadonlySet<string>): Promise<Checks> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes(proof.seed)));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const agreed = proof.draws.map(
    async ([draw, inputs, label]) => label === (await redraw(proof, draw, inputs)),
  );
  return { sawHash: hashesSeen.has(hash), matches: (await Promise.all(agreed)).every(Boolean) };
}

async function redraw(proof: ProofShown, draw: number, inputs: number): Promise<string | undefined> {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytes(proof.seed), hmac, false, ["sign"]);
  const count = proof.outcomes.length;
  for (let attempt = 0; ; attempt++) {
    const message = `${proof.inputs.slice(0, inputs).join(",")}:${draw}:${attempt}`;
    const value = new DataView(await crypto.subtle.sign(hmac, key, bytes(message))).getUint32(0);
    if (value < RANGE - (RANGE % count)) return proof.outcomes[value % count];
  }
}
