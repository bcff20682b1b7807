// One hand: its cards, what they count, and how it ended.

import { Chip } from "../board/Chips";
import { inFull, inShort } from "../numbers";
import type { Hand } from "../protocol";
import { CardView } from "./CardView";

interface Props {
  hand: Hand;
  /** Whose it is, for a screen reader. */
  title: string;
  /** Of its stake, which is shown only if this is given. */
  colour?: string;
  /** The place of a card that was dealt face down, which turns over where it lies. */
  hole?: number;
}

export function HandView({ hand, title, colour, hole }: Props) {
  const { cards, count, points, stake, note, in_play, net } = hand;
  return (
    <div
      class={`hand ${in_play ? "in-play" : ""} ${net === null ? "" : verdictOf(net).toLowerCase()}`}
      style={{ "--cards": cards.length }}
      role="img"
      aria-label={handInWords(title, hand)}
    >
      <div class="fan">
        {cards.map((card, n) => (
          <span key={n === hole ? n : `${n} ${card?.name}`} class={`card ${n === hole ? "hole" : ""}`}>
            <CardView card={card} />
          </span>
        ))}
        {net !== null && <Verdict net={net} />}
      </div>
      <div class="tags">
        {colour && <Chip stake={stake} colour={colour} />}
        <b key={count} class="count">
          <span class="long">{count}</span>
          <span class="short">{points}</span>
        </b>
        {note && <small>{note}</small>}
      </div>
    </div>
  );
}

export function Verdict({ net }: { net: number }) {
  return (
    <b class={`verdict ${verdictOf(net).toLowerCase()}`}>
      {verdictOf(net)} {net !== 0 && <span>{inShort(Math.abs(net))}</span>}
    </b>
  );
}

/** "Your hand: king of spades, 9 of hearts. 19. Stake 50. Won 50." */
export function handInWords(title: string, { cards, count, stake, note, in_play, net }: Hand): string {
  const parts = [
    `${title}: ${cards.map((card) => card?.name ?? "a card face down").join(", ")}`,
    count,
    stake && `Stake ${inFull(stake)}${note && `, ${note}`}`,
    in_play && "In play",
    net !== null && `${verdictOf(net)}${net ? ` ${inFull(Math.abs(net))}` : ""}`,
  ];
  return `${parts.filter(Boolean).join(". ")}.`;
}

function verdictOf(net: number): string {
  return net > 0 ? "Won" : net < 0 ? "Lost" : "Tie";
}
