// Signing in inside Discord. It is a file apart, so that only an Activity loads Discord's SDK.

import { DiscordSDK } from "@discord/embedded-app-sdk";
import { type Pass, post, TurnedAway } from "./signIn";

export async function signInAsActivity(): Promise<Pass> {
  const guild = new URLSearchParams(location.search).get("guild_id");
  if (!guild) throw new TurnedAway("Tables and wallets belong to a server.");
  const response = await fetch(`activity/${encodeURIComponent(guild)}`);
  if (!response.ok) throw new TurnedAway("This bot's host has not set the felt up as an Activity.");
  const about: { client_id: string; folder: string } = await response.json();
  const sdk = new DiscordSDK(about.client_id, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands
    .authorize({ client_id: about.client_id, response_type: "code", prompt: "none", scope: ["identify"] })
    .catch(() => Promise.reject(new TurnedAway("The felt needs your leave to ask Discord who you are.")));
  const folder = new URL(about.folder, location.href);
  return { ...(await post(new URL("activity", folder), { code, instance_id: sdk.instanceId })), folder };
}
