// From a board's own units to CSS, in which the board stretches to its room.

import type { Board, Box, Spot } from "../protocol";

export type Point = [x: number, y: number];

const share = (part: number, whole: number) => `${(100 * part) / whole}%`;

export function atPoint({ size }: Board, [x, y]: Point) {
  return { left: share(x, size[0]), top: share(y, size[1]) };
}

export function inBox(board: Board, [x, y, width, height]: Box) {
  return {
    ...atPoint(board, [x, y]),
    width: share(width, board.size[0]),
    height: share(height, board.size[1]),
  };
}

export function middle([x, y, width, height]: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function overlap([x, y, width, height]: Box, [x2, y2, width2, height2]: Box): boolean {
  return x < x2 + width2 && x2 < x + width && y < y2 + height2 && y2 < y + height;
}

export function chipsAt(spot: Spot): Point {
  return spot.chips ?? middle(spot.box);
}

export function clipOf({ box: [left, top, width, height], outline }: Spot): string | undefined {
  const points = outline?.map(([x, y]) => `${share(x - left, width)} ${share(y - top, height)}`);
  return points && `polygon(${points.join()})`;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The spot that an arrow key leads to: the nearest that way, and best of all straight ahead. */
export function towards(key: string, from: Spot, spots: Spot[]): Spot | undefined {
  const [dx, dy] = ARROWS[key] ?? [0, 0];
  const [x, y] = middle(from.box);
  const ahead = spots.flatMap((spot) => {
    const [toX, toY] = middle(spot.box);
    const along = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return along > 14 ? [{ spot, cost: along + 3 * aside }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.spot;
}
