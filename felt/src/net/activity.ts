// Signing in inside Discord. It is a file apart, so that only an Activity loads Discord's SDK.

import { DiscordSDK } from "@discord/embedded-app-sdk";
import { answerTo, type Pass, TurnedAway } from "./signIn";

export async function signInAsActivity(): Promise<Pass> {
  const guild = new URLSearchParams(location.search).get("guild_id");
  if (!guild) throw new TurnedAway("Tables and wallets belong to a server.");
  const described = await answerTo(`activity/${encodeURIComponent(guild)}`, async () => ({}));
  if (!described.ok) throw new TurnedAway("This bot's host has not set the felt up as an Activity.");
  const about: { client_id: string; folder: string } = await described.json();
  const folder = new URL(about.folder, location.href);
  const sdk = new DiscordSDK(about.client_id, { disableConsoleLogOverride: true });
  await sdk.ready();
  // A try that fails may have spent its code, so each has a new one.
  const signedIn = await answerTo(new URL("activity", folder), async () => ({
    method: "POST",
    body: JSON.stringify({ code: await newCode(sdk), instance_id: sdk.instanceId }),
  }));
  if (!signedIn.ok) throw new TurnedAway(await signedIn.text());
  return { ...(await signedIn.json()), folder };
}

/** Discord asks the player only the first time. */
async function newCode({ clientId, commands }: DiscordSDK): Promise<string> {
  const granted = await commands
    .authorize({ client_id: clientId, response_type: "code", prompt: "none", scope: ["identify"] })
    .catch(() => null);
  if (!granted) throw new TurnedAway("The felt needs your permission to ask Discord who you are.");
  return granted.code;
}
