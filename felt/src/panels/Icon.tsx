// Small line drawings, by the verb or the thing that each stands for.

const PATHS: Record<string, string> = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  clear: "M6 6l12 12M18 6 6 18",
  double: "M3 9l7 8M10 9l-7 8M14 9a3.5 3.5 0 1 1 6 2.5L14 17h7",
  rebet: "M20 12a8 8 0 1 1-2.5-5.8M18 2v5h-5",
  odds: "M12 4 3 9l9 5 9-5zM3 14l9 5 9-5",
  ready: "M4 13l5 5L20 7",
  verify: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6zM9 12l2 2 4-4",
  menu: "M4 6h16M4 12h16M4 18h16",
  receipts: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5",
  saved: "M7 3h10v18l-5-4-5 4z",
  delete: "M4 7h16M10 4h4M6 7l1 13h10l1-13",
  boards: "M4 8h15l-4-4M20 16H5l4 4",
};

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
