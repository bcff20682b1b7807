// Who is at the table, and what they have done.

import { _, inFull, pgettext, signed } from "../language";
import { netOf, type Ready } from "../table/state";
import { Standings } from "./Standings";

const NEWS_SHOWN = 6;

export function People({ state }: { state: Ready }) {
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
}

function Seats({ state }: { state: Ready }) {
  const { seats, table, you, show } = state;
  const result = show ? show.phase === "paying" && show.result : state.isLit && state.last;
  if (!seats.length) return <p class="quiet">{_("Nobody yet. Drop a chip to take a seat.")}</p>;
  return (
    <ul class="seats">
      {seats.map((seat) => {
        const net = result ? netOf(result, seat.number) : null;
        const notes = [
          seat.number === you.seat && pgettext("beside a player", "you"),
          seat.number === table.turn && pgettext("beside a player", "to play"),
          seat.ready && pgettext("beside a player", "ready"),
          !seat.active && pgettext("beside a player", "away"),
        ];
        return (
          <li key={seat.number} class={seat.number === table.turn ? "on-turn" : ""}>
            <i style={{ background: seat.colour }} />
            <bdi>{seat.name}</bdi>
            <small>{notes.filter(Boolean).join(" · ")}</small>
            {net ? <b class={net > 0 ? "won" : "lost"}>{signed(net)}</b> : null}
            <span>{inFull(seat.chips)}</span>
          </li>
        );
      })}
    </ul>
  );
}
