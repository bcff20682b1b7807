// Small line drawings, by the page or the verb that each stands for.

const PATHS: Record<string, string> = {
  overview: "M4 4v16h16M8 15l4-5 3 3 5-7",
  members:
    "M13 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0M2 20a7 5 0 0 1 14 0M17 4.5a4 4 0 0 1 0 7M19 15.5a5 5 0 0 1 3 4.5",
  gifts: "M3 8h18v4H3zM5 12v8h14v-8M12 8v12M12 8C10 2 5 4 8 8M12 8c2-6 7-4 4 0",
  log: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  events: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  close: "M6 6l12 12M18 6 6 18",
};

export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
