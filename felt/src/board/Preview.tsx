// Before the drop: the chip over its spot, with the bet's name and what it pays, or why it is closed.

import { inFull } from "../numbers";
import type { Board, Spot } from "../protocol";
import type { Ready } from "../table/state";
import { Chip } from "./Chips";
import { atPoint, chipsAt, middle } from "./geometry";
import { inWords, type Pile } from "./piles";

interface Props {
  board: Board;
  spot: Spot;
  state: Ready;
  chip: number;
  piles: Map<string, Pile[]>;
  byTouch: boolean;
}

export function Preview({ board, spot, state, chip, piles, byTouch }: Props) {
  const bet = state.layout.bets[spot.bet];
  const closed = state.you.closed[spot.bet];
  const lying = inWords(piles.get(spot.bet));
  const [x] = middle(spot.box);
  const [, top, , height] = spot.box;
  // Clear of a finger, and never off the board.
  const gap = byTouch ? 44 : 10;
  const isBelow = top - gap < 60;
  const place = atPoint(board, [x, isBelow ? top + height + gap : top - gap]);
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
        <b>{spot.bet}</b> {bet?.terms}
        {bet?.chips && `, ${inFull(bet.chips * chip)} in all`}
        {lying && <small>{lying}</small>}
        {closed && <small class="why">{closed}</small>}
      </div>
    </>
  );
}
