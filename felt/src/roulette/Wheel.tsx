// The wheel, and a ball that lands in the pocket that was drawn.

import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../language";
import { memo } from "../memo";
import type { Token } from "../protocol";
import type { Ready } from "../table/state";

export const SPIN_MS = 4600;

const TRACK = 88;
const POCKET = 51;
/** The share of the spin after which the ball is at rest in its pocket. */
const SETTLED = 0.8;

const easeOut = (t: number, power: number) => 1 - (1 - Math.min(t, 1)) ** power;

export const Wheel = memo(function Wheel({ state }: { state: Ready }) {
  const pockets = state.layout.wheel ?? [];
  const isSpinning = state.show?.phase === "playing";
  const label = state.show?.result.label ?? state.last?.label ?? state.table.recent.at(-1)?.label;
  const index = pockets.findIndex((pocket) => pocket.label === label);
  const angle = (Math.max(index, 0) * 360) / pockets.length;
  const rotor = useRef<SVGGElement>(null);
  const ball = useRef<SVGGElement>(null);
  const restsAt = useRef(0);

  // Every spin ends with the ball in the winning pocket, at the top of the wheel.
  useLayoutEffect(() => {
    const turn = 360 + ((((-angle - restsAt.current) % 360) + 360) % 360);
    const pose = (t: number) => {
      const wheel = -angle - turn * (1 - easeOut(t, 2));
      const lead = 5 * 360 * (1 - easeOut(t / SETTLED, 2.2));
      const fall = Math.min(Math.max((t - 0.48) / (SETTLED - 0.48), 0), 1);
      const radius =
        POCKET + (TRACK - POCKET) * (1 - fall) ** 1.6 * Math.abs(Math.cos(fall ** 2 * 3.5 * Math.PI));
      rotor.current?.setAttribute("transform", `rotate(${wheel})`);
      ball.current?.setAttribute("transform", `rotate(${wheel + angle + lead}) translate(0 ${-radius})`);
    };
    const started = performance.now();
    let frame = 0;
    const draw = () => {
      pose(isSpinning ? Math.min((performance.now() - started) / (SPIN_MS - 300), 1) : 1);
      if (isSpinning) frame = requestAnimationFrame(draw);
    };
    draw();
    restsAt.current = -angle;
    return () => cancelAnimationFrame(frame);
  }, [isSpinning, angle, state.show?.result.number]);

  const landed = isSpinning ? undefined : pockets[index];
  const about = landed ? ballOn(landed) : _("The wheel");
  return (
    <svg class="wheel" viewBox="-104 -104 208 208" role="img" aria-label={about}>
      <Shading />
      <circle r="103" fill="url(#wood)" />
      <circle r="95" fill="url(#bowl)" stroke="#d9b45f" stroke-width="0.7" />
      <circle r="83" fill="none" stroke="#0006" stroke-width="0.6" />
      {[0, 1, 2, 3, 4, 5, 6, 7].map((n) => (
        <path
          key={n}
          d="M0-82.5l4 2.2-4 2.2-4-2.2z"
          fill="url(#brass)"
          transform={`rotate(${22.5 + 45 * n})`}
        />
      ))}
      <g ref={rotor}>
        {pockets.map((pocket, n) => (
          <Pocket key={pocket.label} pocket={pocket} at={n} count={pockets.length} won={pocket === landed} />
        ))}
        <circle r="52" fill="none" stroke="#0005" stroke-width="14" />
        <circle r="75" fill="none" stroke="#d9b45f" stroke-width="1.4" />
        <circle r="59" fill="none" stroke="#d9b45f" stroke-width="0.8" />
        <circle r="45" fill="url(#cone)" stroke="#d9b45f" stroke-width="1.4" />
        {[0, 90, 180, 270].map((turn) => (
          <g key={turn} transform={`rotate(${turn + 45})`} fill="url(#brass)">
            <path d="M-2.4 0L-1.2-30h2.4L2.4 0z" />
            <circle cy="-31" r="3.4" />
          </g>
        ))}
        <circle r="9" fill="url(#brass)" stroke="#6d4d12" stroke-width="0.5" />
        <circle r="4" fill="url(#brass)" stroke="#6d4d12" stroke-width="0.5" />
      </g>
      <circle r="103" fill="url(#gleam)" />
      <g ref={ball} visibility={index < 0 ? "hidden" : "visible"}>
        <circle class="ball" r="3.7" fill="url(#ivory)" />
      </g>
      {landed && (
        <g class={`landed ${landed.look}`}>
          <circle r="23" />
          <text y="8">{landed.label}</text>
        </g>
      )}
    </svg>
  );
});

function ballOn({ label: number, look }: Token): string {
  if (look === "red") return _("The ball is on {number} red", { number });
  if (look === "black") return _("The ball is on {number} black", { number });
  return _("The ball is on {number} green", { number });
}

function Pocket({ pocket, at, count, won }: { pocket: Token; at: number; count: number; won: boolean }) {
  const [x, y] = [Math.sin(Math.PI / count), -Math.cos(Math.PI / count)];
  return (
    <g class={`slot ${pocket.look} ${won ? "won" : ""}`} transform={`rotate(${(at * 360) / count})`}>
      <path d={`M${-45 * x} ${45 * y}L${-75 * x} ${75 * y}H${75 * x}L${45 * x} ${45 * y}z`} />
      <text y="-64">{pocket.label}</text>
    </g>
  );
}

const GRADIENTS: Record<string, [centre: string, ...stops: [offset: number, colour: string][]]> = {
  wood: ["50%", [0.9, "#24100a"], [0.95, "#7a3d1c"], [1, "#2d140a"]],
  bowl: ["50%", [0.78, "#3a1c0e"], [0.87, "#8a5228"], [0.93, "#b47b42"], [1, "#3a1c0e"]],
  cone: ["50%", [0, "#c48a4a"], [0.7, "#7d431f"], [1, "#45210f"]],
  brass: ["35%", [0, "#fff3c4"], [0.6, "#d9b45f"], [1, "#8a651c"]],
  ivory: ["35%", [0, "#fff"], [0.7, "#eeeae0"], [1, "#a9a498"]],
  gleam: ["28%", [0, "#ffffff2e"], [0.7, "#ffffff00"], [1, "#00000000"]],
};

function Shading() {
  return (
    <defs>
      {Object.entries(GRADIENTS).map(([id, [centre, ...stops]]) => (
        <radialGradient key={id} id={id} cx={centre} cy={centre}>
          {stops.map(([offset, colour]) => (
            <stop key={offset} offset={offset} stop-color={colour} />
          ))}
        </radialGradient>
      ))}
    </defs>
  );
}
