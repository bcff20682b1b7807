// State that this tab keeps across a reload, or a change of game.

import { useState } from "preact/hooks";
import { recall, remember } from "../net/storage";

export function useRemembered(key: string): [string | null, (value: string) => void] {
  const [known, setKnown] = useState<Record<string, string>>({});
  const set = (value: string) => {
    remember(key, value);
    setKnown((old) => ({ ...old, [key]: value }));
  };
  return [known[key] ?? recall(key), set];
}
