// Chips as the page writes them.

const short = new Intl.NumberFormat("en", { notation: "compact", roundingMode: "trunc" } as object);

export const inFull = (chips: number): string => chips.toLocaleString("en");

/** At most four characters, rounded down: 25, 1.5K, 12K. */
export const inShort = (chips: number): string => short.format(chips);

export const signed = (chips: number): string => `${chips < 0 ? "−" : "+"}${inFull(Math.abs(chips))}`;
