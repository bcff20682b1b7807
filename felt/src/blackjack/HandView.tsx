// One hand: its cards, what they count, and how it ended.

import { Chip } from "../board/Chips";
import { _, inShort, pgettext } from "../language";
import type { HandShown } from "../protocol";
import { CardView } from "./CardView";

interface Props {
  hand: HandShown;
  /** Whose hand this is, for a screen reader. */
  title: string;
  /** The colour of the stake's chip. Without it, no stake is shown. */
  colour?: string;
  /** The place of a card that was dealt face down, which turns over where it lies. */
  hole?: number;
}

export function HandView({ hand, title, colour, hole }: Props) {
  const { cards, count, points, stake, note, in_play, net } = hand;
  return (
    <div
      class={`hand ${in_play ? "in-play" : ""} ${net === null ? "" : lookOf(net)}`}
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
    <b class={`verdict ${lookOf(net)}`}>
      {verdictOf(net)} {net !== 0 && <span>{inShort(Math.abs(net))}</span>}
    </b>
  );
}

/** "Your hand: king of spades, 9 of hearts. 19. Stake 50. Won 50." */
export function handInWords(title: string, { cards, count, stake, note, in_play, net }: HandShown): string {
  const names = cards.map((card) => card?.name ?? _("a card face down")).join(", ");
  const sentences = [
    _("{hand}: {cards}. {total}.", { hand: title, cards: names, total: count }),
    stake && (note ? _("Stake {stake}, {note}.", { stake, note }) : _("Stake {stake}.", { stake })),
    in_play && _("In play."),
    net === 0 && _("Tie."),
    net && (net > 0 ? _("Won {chips}.", { chips: net }) : _("Lost {chips}.", { chips: -net })),
  ];
  return sentences.filter(Boolean).join(" ");
}

function verdictOf(net: number): string {
  return net > 0
    ? pgettext("a hand", "Won")
    : net < 0
      ? pgettext("a hand", "Lost")
      : pgettext("a hand", "Tie");
}

function lookOf(net: number): string {
  return net > 0 ? "won" : net < 0 ? "lost" : "tie";
}
