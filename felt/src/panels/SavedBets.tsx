// The player's saved bets: making one, deleting one, and saving the bets that are down.

import { useEffect, useRef, useState } from "preact/hooks";
import { _ } from "../language";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { Icon } from "./Icon";
import { Sheet } from "./Sheet";

export function SavedBets({ state, client, onClose }: { state: Ready; client: Client; onClose: () => void }) {
  const { saved, notice, seats, you } = state;
  const [name, setName] = useState("");
  const hasBets = seats.some((seat) => seat.number === you.seat && seat.stacks.length);
  useEffect(() => client.keep({ verb: "list" }), [client]);
  const answer = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (notice || saved?.note) answer.current?.scrollIntoView({ block: "nearest" });
  }, [notice, saved]);
  const make = (id: number) => {
    client.keep({ verb: "make", id });
    onClose();
  };
  const save = (event: Event) => {
    event.preventDefault();
    client.keep({ verb: "save", name });
  };
  return (
    <Sheet title={_("Saved bets")} onClose={onClose}>
      {saved?.saved.map((one) => (
        <div key={one.id} class="saved">
          <button type="button" class="make" onClick={() => make(one.id)}>
            <bdi>{one.name}</bdi>
            <b>{_("Bet {total}", { total: one.total })}</b>
            <small>{one.bets}</small>
          </button>
          <button
            type="button"
            class="plain"
            aria-label={_("Delete {name}", { name: one.name })}
            onClick={() => client.keep({ verb: "delete", id: one.id })}
          >
            <Icon name="delete" />
          </button>
        </div>
      ))}
      {hasBets ? (
        <form class="saving" onSubmit={save}>
          <label>
            {_("Save the bets that you have down as")}
            <input
              required
              maxLength={100}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="make">
            {_("Save")}
          </button>
        </form>
      ) : (
        <p>{_("To save some bets, put them down and come back here.")}</p>
      )}
      <p role="alert" ref={answer}>
        {notice?.text ?? saved?.note}
      </p>
    </Sheet>
  );
}
