// How far a contest, such as a tournament, has come, and who is ahead.

import { _, inFull, ordinal, pgettext } from "../language";
import type { Ready } from "../table/state";

/** One line above the table, which opens the whole list. */
export function ContestBar({ state, onOpen }: { state: Ready; onOpen: () => void }) {
  const { table, standings, you, lastSeat } = state;
  if (!table.contest) return null;
  const [leader] = standings;
  const own = standings.find(({ seat }) => seat === (you.seat ?? lastSeat));
  return (
    <button
      type="button"
      class={`contest ${table.contest.is_last_round ? "last" : ""}`}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <b role="status">{table.contest.progress}</b>
      {leader && leader.place !== standings[1]?.place && (
        <span>
          {ordinal(1)} <bdi>{leader === own ? pgettext("in place of a name", "You") : leader.name}</bdi>{" "}
          {inFull(leader.stack)}
        </span>
      )}
      {own && own.place > 1 && <span>{_("You {place}", { place: ordinal(own.place) })}</span>}
      <u>{_("Standings")}</u>
    </button>
  );
}

export function Standings({ state: { standings, seats, you } }: { state: Ready }) {
  return (
    <ol class="seats standings">
      {standings.map(({ place, seat, name, stack, note }) => {
        const seated = seats.find(({ number }) => number === seat);
        const notes = [
          seat === you.seat && pgettext("beside a player", "you"),
          seated?.ready && pgettext("beside a player", "ready"),
          note,
        ];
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
