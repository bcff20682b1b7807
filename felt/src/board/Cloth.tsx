// What is printed on the cloth.

import type { Area, Board } from "../protocol";
import { inBox } from "./geometry";
import { Pips } from "./Pips";

interface Props {
  board: Board;
  covered: string[];
  lit: string[];
  closed: Record<string, string>;
}

export function Cloth({ board, covered, lit, closed }: Props) {
  const classOf = ({ key, look = "" }: Area) =>
    [look, covered.includes(key) && "covered", lit.includes(key) && "lit", key in closed && "closed"]
      .filter(Boolean)
      .join(" ");
  return (
    <div class="cloth" aria-hidden="true">
      <svg viewBox={`0 0 ${board.size.join(" ")}`} preserveAspectRatio="none" aria-hidden="true">
        {board.areas.map((area, n) => (
          <polygon key={n} class={classOf(area)} points={outlineOf(area)} />
        ))}
      </svg>
      {board.areas.map((area, n) => (
        <div
          key={n}
          class={`print ${classOf(area)}`}
          style={{ ...inBox(board, area.box), "--size": area.size ?? 16 }}
        >
          <span class="label">
            {area.label}
            {area.dice?.map((face, die) => (
              <Pips key={die} count={face} />
            ))}
          </span>
          {area.caption && <span class="caption">{area.caption}</span>}
        </div>
      ))}
    </div>
  );
}

function outlineOf({ outline, box: [x, y, width, height] }: Area): string {
  return (outline ?? [x, y, x + width, y, x + width, y + height, x, y + height]).join(" ");
}
