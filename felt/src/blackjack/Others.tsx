// The other players at a card table, each with their name, stake and hands.

import { Chip } from "../board/Chips";
import { inBox } from "../board/geometry";
import { labelOf } from "../board/piles";
import { _, inShort, ngettext, pgettext } from "../language";
import type { Board, Box, FeltLayout, SeatShown } from "../protocol";
import { HandView } from "./HandView";
import { sideBetsOf } from "./round";

/** More places would be too small to read. The rest are counted, and listed with everyone at the table. */
const MOST_PLACES = 8;
/** The best ratio of a place's width to its height. */
const SHAPE = 1.1;

interface Props {
  board: Board;
  boxes: Box[];
  seats: SeatShown[];
  layout: FeltLayout;
}

export function Others({ board, boxes, seats, layout }: Props) {
  const playersFirst = seats.toSorted((a, b) => Number(!a.stacks.length) - Number(!b.stacks.length));
  const shown = seats.length > MOST_PLACES ? playersFirst.slice(0, MOST_PLACES - 1) : seats;
  const places = shown.map((seat) => <Place key={seat.number} board={board} seat={seat} layout={layout} />);
  if (shown !== seats)
    places.push(
      <li class="place more">
        {ngettext("and {count} more", "and {count} more", seats.length - shown.length)}
      </li>,
    );
  const each = Math.ceil(places.length / boxes.length);
  return (
    <>
      {boxes.map((box, n) => {
        const here = places.slice(n * each, (n + 1) * each);
        const columns = columnsFor(each, box);
        const grid = { "--columns": columns, "--rows": Math.ceil(each / columns) };
        return (
          here.length > 0 && (
            <ul
              key={n}
              class="others"
              style={{ ...inBox(board, box), ...grid }}
              aria-label={_("Other players")}
            >
              {here}
            </ul>
          )
        );
      })}
    </>
  );
}

function Place({ board, seat, layout }: { board: Board; seat: SeatShown; layout: FeltLayout }) {
  const sideBets = sideBetsOf(seat, board);
  const stake = seat.stacks.reduce((sum, stack) => sum + (sideBets.includes(stack) ? 0 : stack.stake), 0);
  return (
    <li class={`place ${seat.hands.length > 1 ? "split" : ""}`}>
      <p class="who">
        <i style={{ background: seat.colour }} />
        <bdi>{seat.name}</bdi>
        {seat.hands.length > 0 && <b>{inShort(stake)}</b>}
      </p>
      <div class="hands">
        {seat.hands.map((hand) => (
          <HandView key={hand.number} hand={hand} title={_("{player}’s hand", { player: seat.name })} />
        ))}
        {!seat.hands.length && stake > 0 && (
          <span class="stake" role="img" aria-label={_("bets {chips}", { chips: stake })}>
            <Chip key={stake} stake={stake} colour={seat.colour} />
          </span>
        )}
      </div>
      <p class="aside">
        {seat.ready && !seat.hands.length && pgettext("beside a player", "ready")}
        {sideBets.map(({ bet, stake }) => `${labelOf(layout, bet)} ${inShort(stake)}`).join(", ")}
      </p>
    </li>
  );
}

/** Return the number of columns that makes the places largest. */
function columnsFor(count: number, [, , width, height]: Box): number {
  const size = (columns: number) => Math.min(width / columns / SHAPE, height / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (size(columns) > size(best)) best = columns;
  return best;
}
