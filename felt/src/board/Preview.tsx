// Before the drop: the chip over its spot, with the bet's name and what it pays, or why it is closed.

import { _ } from "../language";
import type { Board, Spot } from "../protocol";
import type { Ready } from "../table/state";
import { Chip } from "./Chips";
import { atPoint, chipsAt, middle, overlap } from "./geometry";
import { inWords, labelOf, type Piles } from "./piles";

interface Props {
  board: Board;
  spot: Spot;
  state: Ready;
  chip: number;
  piles: Piles;
  byTouch: boolean;
}

export function Preview({ board, spot, state, chip, piles, byTouch }: Props) {
  const bet = state.layout.bets[spot.bet];
  const closed = state.you.closed[spot.bet];
  const lying = inWords(piles.get(spot.bet));
  const [x] = middle(spot.box);
  // Keep the preview on the board, clear of a finger and of the numbers that the spot touches.
  const touched = board.areas.filter(({ key, box }) => bet?.covers?.includes(key) && overlap(box, spot.box));
  const boxes = [spot.box, ...touched.map(({ box }) => box)];
  const gap = byTouch ? 36 : 8;
  const top = Math.min(...boxes.map(([, y]) => y)) - gap;
  const bottom = Math.max(...boxes.map(([, y, , height]) => y + height)) + gap;
  const isBelow = top < 60;
  const place = atPoint(board, [x, isBelow ? bottom : top]);
  return (
    <>
      {!closed && !lying && (
        <div class="pile ghost" style={atPoint(board, chipsAt(spot))} aria-hidden="true">
          <Chip stake={chip} />
        </div>
      )}
      <div
        id="preview"
        class="preview"
        role="tooltip"
        style={{ ...place, translate: `-${place.left} ${isBelow ? 0 : "-100%"}` }}
      >
        <b>{labelOf(state.layout, spot.bet)}</b> {bet?.terms}
        {bet?.chips && " · "}
        {bet?.chips && _("{chips} in all", { chips: bet.chips * chip })}
        {lying && <small>{lying}</small>}
        {closed && <small class="why">{closed}</small>}
      </div>
    </>
  );
}
