// One playing card. The suits are drawn, as some phones would show their characters as emoji.

import type { CardShown } from "../protocol";

const SUITS: Record<string, string> = {
  spades:
    "M10 0C7 5 1 8 1 12.5a4.2 4.2 0 0 0 8 1.7C9 17 8 19 6.5 20h7C12 19 11 17 11 14.2a4.2 4.2 0 0 0 8-1.7C19 8 13 5 10 0z",
  hearts: "M10 19.5C7 14 .5 11 .5 6A4.8 4.8 0 0 1 10 5a4.8 4.8 0 0 1 9.5 1c0 5-6.5 8-9.5 13.5z",
  diamonds: "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  clubs:
    "M7.5 8.7a4.5 4.5 0 1 1 5 0 4.5 4.5 0 1 1-1.6 5.3q.1 4.5 2.6 6h-7q2.5-1.5 2.6-6a4.5 4.5 0 1 1-1.6-5.3z",
};

/** Draw a card's face or, for null, a card's back. */
export function CardView({ card }: { card: CardShown | null }) {
  if (!card) return <span class="card-back" />;
  const suit = SUITS[card.suit];
  return (
    <svg class={`card-face ${card.suit}`} viewBox="0 0 50 70" aria-hidden="true">
      <text x="11.5" y="18" letter-spacing={card.rank.length > 1 ? -1.5 : 0}>
        {card.rank}
      </text>
      <path d={suit} transform="translate(5.5 22) scale(.6)" />
      <path d={suit} transform="translate(19 37) scale(1.35)" />
    </svg>
  );
}
