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
  const session = token ? await redeem(token, folder) : recall("session");
  if (!session || !game) throw new TurnedAway("This page opens from a link that the bot gives you.");
  remember("session", session);
  history.replaceState(null, "", location.pathname);
  return { session, game, folder };
}

async function redeem(token: string, folder: URL): Promise<string> {
  const request = { method: "POST", body: JSON.stringify({ token }) };
  const response = await answerTo(new URL("session", folder), async () => request);
  if (!response.ok) throw new TurnedAway(await response.text());
  return (await response.json()).session;
}

/** Tries again while the bot is away, as it is during a restart, or cannot reach Discord. */
export async function answerTo(url: URL | string, request: () => Promise<RequestInit>): Promise<Response> {
  for (let tries = 0; tries < TRIES; tries++) {
    const response = await fetch(url, await request()).catch(() => null);
    if (response && response.status < 500) return response;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  throw new TurnedAway("The casino is not answering.");
}
