// Where the game stands: whose turn it is, the time left, and the latest results.

import { useEffect, useState } from "preact/hooks";
import { _ } from "../language";
import { memo } from "../memo";
import type { Countdown, ResultShown, Token } from "../protocol";
import { stageOf } from "../stages";
import type { Ready } from "../table/state";

const TICK_MS = 200;
const HURRY_SECONDS = 5;
const FRESH_MS = 5000;

export const Status = memo(function Status({ state, now }: { state: Ready; now: () => number }) {
  const { table, you, show, trouble } = state;
  const isPlaying = show?.phase === "playing";
  const result = isPlaying ? undefined : (show?.result ?? (state.isLit ? state.last : undefined));
  const call = isPlaying ? stageOf(state, show.result)?.call : show ? _("Paying") : you.status;
  const [stale, setStale] = useState<ResultShown>();
  useEffect(() => {
    const timer = setTimeout(() => setStale(result), FRESH_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return (
    <div class={`status ${result && result !== stale ? "fresh" : ""}`}>
      <p class={`call ${trouble ? "trouble" : ""}`} role="status">
        {trouble ?? call}
      </p>
      {!show && !trouble && (
        <Timer countdowns={you.countdown ? [you.countdown] : table.countdowns} now={now} />
      )}
      <Recent results={table.recent} />
      {result && <p class="headline">{result.headline}</p>}
    </div>
  );
});

export function Timer({ countdowns, now }: { countdowns: Countdown[]; now: () => number }) {
  const [, tick] = useState(0);
  const running = countdowns.find(({ until }) => until > now());
  useEffect(() => {
    const ticking = running && setInterval(() => tick(now()), TICK_MS);
    return () => clearInterval(ticking);
  }, [running, now]);
  if (!running) return null;
  const left = Math.min(running.until - now(), running.seconds);
  return (
    <p class={`timer ${left <= HURRY_SECONDS ? "hurry" : ""}`} role="timer">
      {running.label} <b style={{ "--left": left / running.seconds }}>{Math.ceil(left)}</b>
    </p>
  );
}

function Recent({ results }: { results: Token[] }) {
  return (
    <ol class="recent" aria-label={_("Recent results, newest first")}>
      {results.toReversed().map(({ label, look }, n) => (
        <li key={n} class={look}>
          {label}
        </li>
      ))}
    </ol>
  );
}
