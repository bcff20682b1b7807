// What can be done to one of the player's own stacks.

import { inFull } from "../numbers";
import { Sheet } from "../panels/Sheet";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import type { Pile } from "./piles";

interface Props {
  bet: string;
  pile: Pile | undefined;
  state: Ready;
  client: Client;
  chip: number;
  onClose: () => void;
}

export function StackMenu({ bet, pile, state: { you, layout }, client, chip, onClose }: Props) {
  const stake = pile?.stake ?? 0;
  const choices = (you.changes[bet] ?? []).map((verb) => {
    const label = layout.changes?.[verb];
    return verb === "press"
      ? { label: `${label} by ${inFull(stake)}`, act: () => client.move(verb, bet, stake) }
      : { label, act: () => client.move(verb, bet) };
  });
  if (!you.closed[bet]) choices.unshift({ label: "Add a chip", act: () => client.drop(bet, chip) });
  return (
    <Sheet title={`${inFull(stake)} on ${bet}`} onClose={onClose}>
      <p>
        It {layout.bets[bet]?.terms}.{pile?.note && ` Now: ${pile.note}.`}
      </p>
      <div class="choices">
        {choices.map(({ label, act }) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              act();
              onClose();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
