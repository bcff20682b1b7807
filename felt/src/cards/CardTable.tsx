// The cards on the cloth: the house's, the viewer's own, and everyone else's.

import { useEffect } from "preact/hooks";
import { Chip } from "../board/Chips";
import { inBox } from "../board/geometry";
import type { Board, Seating } from "../protocol";
import { play } from "../table/sound";
import type { Ready } from "../table/state";
import { HandView, handInWords, Verdict } from "./HandView";
import { Others } from "./Others";
import { roundOf, sideBetsOf } from "./round";

const HOUSE = "The dealer’s hand";

export function CardTable({ board, seating, state }: { board: Board; seating: Seating; state: Ready }) {
  const { house, own, others, payments, isOver } = roundOf(state);
  const hands = own?.hands ?? [];
  const isSplit = hands.length > 1;
  const titleOf = (n: number) => (isSplit ? `Your hand ${n + 1} of ${hands.length}` : "Your hand");
  const hole = (state.show?.result.showdown?.house[0] ?? house)?.cards.indexOf(null);
  const dealt = state.show || isOver ? 0 : hands.flatMap((hand) => hand.cards).length;
  useEffect(() => {
    if (dealt) play("card");
  }, [dealt]);
  return (
    <>
      {/* The key deals a new round's cards afresh, even those that are the same as the last. */}
      <div key={isOver} class={`card-table ${isOver ? "still" : ""}`}>
        <div class="house hands" style={inBox(board, seating.house)}>
          {house ? <HandView hand={house} title={HOUSE} hole={hole} /> : <span class="card-marks" />}
        </div>
        <Others board={board} boxes={seating.others} seats={others} />
        <div class={`own-hands hands ${isSplit ? "split" : ""}`} style={inBox(board, seating.own)}>
          {hands.map((hand, n) => (
            <HandView
              key={hand.number}
              hand={hand}
              title={titleOf(n)}
              colour={isSplit ? own?.colour : undefined}
            />
          ))}
          {!hands.length && <span class="card-marks" />}
        </div>
        <div class="side-bets" style={inBox(board, seating.side_bets)}>
          {own &&
            sideBetsOf(own, board).map(({ bet, stake }) => {
              const paid = payments.find((payment) => payment.seat === own.number && payment.bet === bet);
              return (
                <p key={bet}>
                  {paid ? <Verdict net={paid.net} /> : <Chip stake={stake} colour={own.colour} />} {bet}
                </p>
              );
            })}
        </div>
      </div>
      <div class="unseen" aria-live="polite">
        {hands.map((hand, n) => (
          <p key={hand.number}>{handInWords(titleOf(n), hand)}</p>
        ))}
        {house && <p>{handInWords(HOUSE, house)}</p>}
      </div>
    </>
  );
}
