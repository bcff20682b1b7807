// Signs in inside Discord. This file is bundled apart, so that only an Activity loads Discord's SDK.

import { DiscordSDK } from "@discord/embedded-app-sdk";
import { _ } from "../language";
import { answerTo, type Pass, TurnedAway } from "./pass";

export async function signInAsActivity(): Promise<Pass> {
  const guild = new URLSearchParams(location.search).get("guild_id");
  if (!guild) throw new TurnedAway(_("Tables and wallets belong to a server."));
  const described = await answerTo(`activity/${encodeURIComponent(guild)}`, async () => ({}));
  if (!described.ok) throw new TurnedAway(_("This bot's host has not set the felt up as an Activity."));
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

/** Get an OAuth2 code. Discord asks for the player's permission only the first time. */
async function newCode({ clientId, commands }: DiscordSDK): Promise<string> {
  const granted = await commands
    .authorize({ client_id: clientId, response_type: "code", prompt: "none", scope: ["identify"] })
    .catch(() => null);
  if (!granted) throw new TurnedAway(_("The felt needs your permission to ask Discord who you are."));
  return granted.code;
}
