// A feature's news, such as a tournament's podium, until the player dismisses it.

import { inFull, ordinal } from "../language";
import type { Ready } from "../table/state";
import { useRemembered } from "../table/useRemembered";
import { Sheet } from "./Sheet";

export function Bulletin({ state: { bulletin, welcome, you } }: { state: Ready }) {
  const [dismissed, dismiss] = useRemembered(`bulletin.${welcome.game}.${you.name}`);
  if (!bulletin || bulletin.id === dismissed) return null;
  return (
    <Sheet title={bulletin.title} isUnasked onClose={() => dismiss(bulletin.id)}>
      {bulletin.podium.length > 0 && (
        <ol class="podium">
          {bulletin.podium.map(({ place, name, stack, note }, n) => (
            <li key={n} class={`place-${place}`}>
              <bdi>{name}</bdi>
              <p>
                <b>{ordinal(place)}</b> <span>{inFull(stack)}</span> <small>{note}</small>
              </p>
            </li>
          ))}
        </ol>
      )}
      {bulletin.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Sheet>
  );
}
