// A tournament: how far it has come, and who is ahead.

import { inFull } from "../numbers";
import type { Ready } from "../table/state";

const PLACES = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** One line above the table, which opens the whole list. */
export function TournamentBar({ state, onOpen }: { state: Ready; onOpen: () => void }) {
  const { table, standings, you, lastSeat } = state;
  if (!table.tournament) return null;
  const [leader] = standings;
  const own = standings.find(({ seat }) => seat === (you.seat ?? lastSeat));
  return (
    <button
      type="button"
      class={`tournament ${table.tournament.is_last_round ? "last" : ""}`}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <b role="status">{table.tournament.progress}</b>
      {leader && leader.place !== standings[1]?.place && (
        <span>
          1st <bdi>{leader === own ? "You" : leader.name}</bdi> {inFull(leader.stack)}
        </span>
      )}
      {own && own.place > 1 && <span>You {ordinal(own.place)}</span>}
      <u>Standings</u>
    </button>
  );
}

export function Standings({ state: { standings, seats, you } }: { state: Ready }) {
  return (
    <ol class="seats standings">
      {standings.map(({ place, seat, name, stack, note }) => {
        const seated = seats.find(({ number }) => number === seat);
        const notes = [seat === you.seat && "you", seated?.ready && "ready", note];
        return (
          <li key={seat} class={seat === you.seat ? "on-turn" : ""}>
            <b>{place}</b>
            {seated && <i style={{ background: seated.colour }} />}
            <bdi>{name}</bdi>
            <small>{notes.filter(Boolean).join(" · ")}</small>
            <span>{inFull(stack)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function ordinal(place: number): string {
  return `${place}${SUFFIXES[PLACES.select(place)] ?? "th"}`;
}
