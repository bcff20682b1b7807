// The chips on the cloth, and what a result does to them.

import { inShort } from "../language";
import { memo } from "../memo";
import type { Board, Spot } from "../protocol";
import { atPoint, chipsAt, type Point } from "./geometry";
import type { Pile, Piles } from "./piles";

/** How many piles are drawn on one spot. */
const MOST_SHOWN = 4;
const WIDEST_GAP = 26;
const NARROWEST_GAP = 6;

export function Chip({ stake, colour }: { stake: number; colour?: string }) {
  const text = inShort(stake);
  return (
    <span class={`chip digits-${text.length}`} style={{ "--colour": colour }}>
      {text}
    </span>
  );
}

/** Where the `index`-th of a spot's piles lies. The last one is on the spot's own point. */
export function pileAt(spot: Spot, index: number, count: number): Point {
  const [x, y] = chipsAt(spot);
  const behind = count - 1 - index;
  const gap = Math.min(Math.max((spot.spread ?? 0) / Math.max(count - 1, 1), NARROWEST_GAP), WIDEST_GAP);
  return spot.spread ? [x - behind * gap, y] : [x - behind * gap, y - behind * gap];
}

export function Chips({ board, piles, isPaying }: { board: Board; piles: Piles; isPaying: boolean }) {
  return (
    <div class="chips" aria-hidden="true">
      {board.spots.map((spot) => {
        const lying = piles.get(spot.bet);
        return lying && <SpotChips key={spot.bet} {...{ board, spot, lying, isPaying }} />;
      })}
    </div>
  );
}

interface SpotProps {
  board: Board;
  spot: Spot;
  lying: Pile[];
  isPaying: boolean;
}

const SpotChips = memo(function SpotChips({ board, spot, lying, isPaying }: SpotProps) {
  return lying.slice(-MOST_SHOWN).map((pile, index, shown) => {
    const payment = isPaying ? pile.payment : undefined;
    const movedTo = payment?.moved_to;
    const place = (movedTo && board.spots.find(({ bet }) => bet === movedTo)) || spot;
    const fate = !payment || movedTo ? "" : fateOf(payment.net, payment.stays_up);
    const look = [
      pile.isOwn && "own",
      pile.off && "off",
      pile.isPending && "pending",
      pile.isMarker && "marker",
      fate,
    ];
    return (
      <div
        key={String(pile.seat)}
        class={`pile ${look.filter(Boolean).join(" ")}`}
        style={atPoint(board, pileAt(place, index, shown.length))}
      >
        <Chip key={pile.stake} stake={pile.stake} colour={pile.colour} />
      </div>
    );
  });
});

function fateOf(net: number, staysUp: boolean): string {
  return net < 0 ? "lost" : staysUp ? "stays" : "returned";
}
