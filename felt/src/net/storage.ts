// What this tab remembers across a reload. A browser may refuse storage, and the felt then forgets.

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(`croupier.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    sessionStorage.setItem(`croupier.${key}`, value);
  } catch {
    // Without storage, the value is lost at the next reload.
  }
}
