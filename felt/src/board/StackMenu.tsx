// What can be done to one of the player's own stacks.

import { _ } from "../language";
import { Sheet } from "../panels/Sheet";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { labelOf, type Pile } from "./piles";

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
    return verb === "press"
      ? { label: _("Press by {chips}", { chips: stake }), act: () => client.move(verb, bet, stake) }
      : { label: layout.changes?.[verb], act: () => client.move(verb, bet) };
  });
  if (!you.closed[bet]) choices.unshift({ label: _("Add a chip"), act: () => client.drop(bet, chip) });
  return (
    <Sheet title={_("{chips} on {bet}", { chips: stake, bet: labelOf(layout, bet) })} onClose={onClose}>
      <p>{[labelOf(layout, bet), layout.bets[bet]?.terms, pile?.note].filter(Boolean).join(" · ")}</p>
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
