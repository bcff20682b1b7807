// From the address that the page was opened at to a session.

import { recall, remember } from "./storage";

export interface Pass {
  session: string;
  game: string | null;
  /** The address under which this server's process answers. */
  folder: URL;
}

/** Its message is fit to show. */
export class TurnedAway extends Error {}

const RETRY_MS = 2000;
const TRIES = 30;

export function isActivity(): boolean {
  return new URLSearchParams(location.search).has("frame_id");
}

export async function signIn(): Promise<Pass> {
  return isActivity() ? (await import("./activity")).signInAsActivity() : signInByLink();
}

async function signInByLink(): Promise<Pass> {
  const folder = new URL(".", location.href);
  const game = location.pathname.slice(folder.pathname.length);
  const token = location.hash.slice(1);
  const session = token ? (await post(new URL("session", folder), { token })).session : recall("session");
  if (!session || !game) throw new TurnedAway("This page opens from a link that the bot gives you.");
  remember("session", session);
  history.replaceState(null, "", location.pathname);
  return { session, game, folder };
}

/** Tries again while the bot is away, as it is during a restart. */
export async function post(url: URL, body: object): Promise<Omit<Pass, "folder">> {
  for (let tries = 0; tries < TRIES; tries++) {
    const response = await fetch(url, { method: "POST", body: JSON.stringify(body) }).catch(() => null);
    if (response?.ok) return response.json();
    if (response && response.status < 500) throw new TurnedAway(await response.text());
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  throw new TurnedAway("The casino is not answering.");
}
