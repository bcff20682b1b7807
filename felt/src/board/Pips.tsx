// One face of a die.

/** Which cells of a three by three grid hold a pip. */
const CELLS = ["4", "26", "246", "0268", "02468", "023568"];

export function Pips({ count }: { count: number }) {
  return (
    <svg class="pips" viewBox="0 0 40 40" aria-hidden="true">
      {[...(CELLS[count - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={10 + 10 * (cell % 3)} cy={10 + 10 * Math.floor(cell / 3)} r="3.9" />
      ))}
    </svg>
  );
}
