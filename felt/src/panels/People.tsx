// Who is at the table, and what they have done.

import { _, inFull, pgettext, signed } from "../language";
import { memo } from "../memo";
import type { SeatShown } from "../protocol";
import { netOf, type Ready } from "../table/state";
import { Standings } from "./Standings";

const NEWS_SHOWN = 6;

export const People = memo(function People({ state }: { state: Ready }) {
  return (
    <div class="people">
      <h2>{state.table.contest ? _("Standings") : _("At the table")}</h2>
      {state.table.contest ? <Standings state={state} /> : <Seats state={state} />}
      <ul class="news" aria-label={_("Latest at the table")}>
        {state.news
          .slice(-NEWS_SHOWN)
          .toReversed()
          .map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
      </ul>
    </div>
  );
});

function Seats({ state }: { state: Ready }) {
  const { seats, table, you, show } = state;
  const result = show ? show.phase === "paying" && show.result : state.isLit && state.last;
  if (!seats.length) return <p class="quiet">{_("Nobody yet. Drop a chip to take a seat.")}</p>;
  return (
    <ul class="seats">
      {seats.map((seat) => (
        <SeatRow
          key={seat.number}
          seat={seat}
          isOwn={seat.number === you.seat}
          isOnTurn={seat.number === table.turn}
          net={result ? netOf(result, seat.number) : null}
        />
      ))}
    </ul>
  );
}

interface RowProps {
  seat: SeatShown;
  isOwn: boolean;
  isOnTurn: boolean;
  net: number | null;
}

const SeatRow = memo(function SeatRow({ seat, isOwn, isOnTurn, net }: RowProps) {
  const notes = [
    isOwn && pgettext("beside a player", "you"),
    isOnTurn && pgettext("beside a player", "to play"),
    seat.ready && pgettext("beside a player", "ready"),
    !seat.active && pgettext("beside a player", "away"),
  ];
  return (
    <li class={isOnTurn ? "on-turn" : ""}>
      <i style={{ background: seat.colour }} />
      <bdi>{seat.name}</bdi>
      <small>{notes.filter(Boolean).join(" · ")}</small>
      {net ? <b class={net > 0 ? "won" : "lost"}>{signed(net)}</b> : null}
      <span>{inFull(seat.chips)}</span>
    </li>
  );
});
