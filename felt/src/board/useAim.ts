// Which spot a chip is over. A mouse hovers, a keyboard focuses, and a finger slides and then lifts.

import type { TargetedFocusEvent, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";

/** A click this soon after a finger lifts is the browser's echo of that tap. */
const ECHO_MS = 700;

const targetAt = (x: number, y: number) =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-bet]") ?? null;

export function useAim(choose: (button: HTMLElement) => void) {
  const [aim, setAim] = useState<{ bet: string; byTouch: boolean }>();
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);

  const aimAt = (button: HTMLElement | null, byTouch = false) => {
    const bet = button?.dataset.bet;
    setAim((old) => (old?.bet === bet ? old : bet ? { bet, byTouch } : undefined));
  };
  const follow = (event: TargetedPointerEvent<HTMLElement>) =>
    aimAt(targetAt(event.clientX, event.clientY), event.pointerType === "touch");

  const handlers = {
    onPointerDown: follow,
    onPointerMove: follow,
    onPointerLeave: () => aimAt(null),
    onPointerCancel: () => aimAt(null),
    onPointerUp: (event: TargetedPointerEvent<HTMLElement>) => {
      if (event.pointerType !== "touch") return;
      const button = targetAt(event.clientX, event.clientY);
      liftedAt.current = event.timeStamp;
      aimAt(null);
      if (button) choose(button);
    },
    // Without this, Chromium takes a quick slide for a fling, and spends the next tap on stopping it.
    onTouchMove: (event: TouchEvent) =>
      event.cancelable && event.touches.length === 1 && event.preventDefault(),
    // Without this, the browser's echo of a tap would land on whatever the tap has just opened.
    onTouchEnd: (event: TouchEvent) => event.cancelable && event.preventDefault(),
    onClick: (event: TargetedMouseEvent<HTMLElement>) => {
      const button = (event.target as HTMLElement).closest<HTMLElement>("[data-bet]");
      if (button && event.timeStamp - liftedAt.current > ECHO_MS) choose(button);
    },
    onContextMenu: (event: Event) => event.preventDefault(),
    onFocusIn: (event: TargetedFocusEvent<HTMLElement>) => aimAt(event.target as HTMLElement),
    onFocusOut: () => aimAt(null),
  };
  return [aim, handlers] as const;
}
