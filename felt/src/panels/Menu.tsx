// All that has no room beside the board.

import { useState } from "preact/hooks";
import type { Client } from "../table/client";
import { isOn, type Switch, turn } from "../table/preferences";
import { play } from "../table/sound";
import type { Ready } from "../table/state";
import { People } from "./People";
import { Sheet } from "./Sheet";

const SEAT_MOVES = { "join-wallet": "Play from my whole wallet", leave: "Leave the table" };

interface Props {
  state: Ready;
  client: Client;
  onGame: (game: string) => void;
  onClose: () => void;
}

export function Menu({ state, client, onGame, onClose }: Props) {
  const { welcome, layout, you } = state;
  return (
    <Sheet title={welcome.games[welcome.game] ?? ""} onClose={onClose}>
      <p>{layout.about}</p>
      <p class="quiet">
        Tap a spot to drop a chip. Hold and slide to see what a bet covers and pays.
        {layout.changes && " Tap a stack of yours to press it, call it off or take it down."}
      </p>
      <p class="quiet keys">
        Arrow keys move between spots, Enter drops a chip, and Escape goes to{" "}
        {Object.values(layout.moves).at(-1)}.
        {layout.prompts &&
          ` In a round, press ${layout.prompts
            .flat()
            .map(({ key, label }) => `${key} for ${label}`)
            .join(", ")}.`}
      </p>
      <div class="choices">
        <Toggle name="sound" label="Sound" />
        <Toggle name="animation" label="Animation" />
        {Object.entries(SEAT_MOVES)
          .filter(([verb]) => you.moves.includes(verb))
          .map(([verb, label]) => (
            <button
              key={verb}
              type="button"
              onClick={() => {
                client.skip();
                client.move(verb);
                onClose();
              }}
            >
              {label}
            </button>
          ))}
      </div>
      <div class="choices other-games">
        {Object.entries(welcome.games)
          .filter(([game]) => game !== welcome.game)
          .map(([game, title]) => (
            <button key={game} type="button" onClick={() => onGame(game)}>
              Play {title}
            </button>
          ))}
      </div>
      <People state={state} />
    </Sheet>
  );
}

function Toggle({ name, label }: { name: Switch; label: string }) {
  const [on, setOn] = useState(isOn(name));
  const flip = () => {
    turn(name, !on);
    setOn(!on);
    play("chip");
  };
  return (
    <button type="button" role="switch" aria-checked={on} onClick={flip}>
      {label}
    </button>
  );
}
