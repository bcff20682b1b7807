// Two dice, which tumble in and land on the throw that was drawn.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Pips } from "../board/Pips";
import { _ } from "../language";
import { memo } from "../memo";
import type { Ready } from "../table/state";

export const DICE_MS = 2000;

/** The turns about x and y that bring each face to the front. craps.css puts the faces on the cube. */
const FACING: Record<number, [x: number, y: number]> = {
  1: [0, 0],
  2: [0, -90],
  3: [-90, 0],
  4: [90, 0],
  5: [0, 90],
  6: [0, 180],
};

export const Dice = memo(function Dice({ state }: { state: Ready }) {
  const isRolling = state.show?.phase === "playing";
  const label = state.show?.result.label ?? state.last?.label ?? state.table.recent.at(-1)?.at;
  const faces = (label ?? "5-2").split("-").map(Number);
  const [first = 0, second = 0] = faces;
  const about =
    label && !isRolling ? _("The dice show {first} and {second}", { first, second }) : _("The dice");
  return (
    <div class={`dice ${label ? "" : "unthrown"}`} role="img" aria-label={about}>
      {faces.map((face, n) => (
        <Die
          key={n}
          face={face}
          side={n ? 1 : -1}
          throwing={isRolling ? state.show?.result.number : undefined}
        />
      ))}
    </div>
  );
});

function Die({ face, side, throwing }: { face: number; side: number; throwing: number | undefined }) {
  const [path, cube] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [x, y] = FACING[face] ?? [0, 0];
  const turned = (more: number) =>
    `rotateX(16deg) rotateY(${-12 * side}deg) rotateZ(${side * (11 + 200 * more)}deg) ` +
    `rotateX(${x + 900 * more}deg) rotateY(${y + side * 630 * more}deg)`;

  useLayoutEffect(() => {
    if (throwing === undefined) return;
    const duration = DICE_MS - 500 + 90 * side;
    // A die hits the far wall, and comes back with two bounces.
    const flight = [
      { translate: `${-150 + 40 * side}% 620%`, scale: 1.7, easing: "ease-out" },
      { translate: `${70 + 50 * side}% -210%`, scale: 1, offset: 0.32, easing: "ease-out" },
      { translate: `${40 * side}% -60%`, scale: 1.25, offset: 0.52, easing: "ease-in" },
      { translate: `${25 * side}% 20%`, scale: 1, offset: 0.7, easing: "ease-out" },
      { translate: `${8 * side}% 8%`, scale: 1.08, offset: 0.85, easing: "ease-in" },
      { translate: "0 0", scale: 1 },
    ];
    const tumble = [{ transform: turned(1) }, { transform: turned(0) }];
    const playing = [
      path.current?.animate(flight, duration),
      cube.current?.animate(tumble, { duration, easing: "cubic-bezier(.25,.6,.4,1)" }),
    ];
    return () => {
      for (const animation of playing) animation?.cancel();
    };
  }, [throwing]);

  return (
    <div class="die" ref={path}>
      <div class="cube" ref={cube} style={{ transform: turned(0) }}>
        {[1, 2, 3, 4, 5, 6].map((pips) => (
          <div key={pips} class={`face face-${pips}`}>
            <Pips count={pips} />
          </div>
        ))}
      </div>
    </div>
  );
}
