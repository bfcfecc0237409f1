import { createHash } from "node:crypto";
import { keyFingerprint } from "@chancery/model";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { whoAmI } from "../hub/orders.ts";
import { print } from "../terminal/screen.ts";
import { viewBlock } from "../views/decisions.ts";

/** What a pipe into sha256sum gives when openssl has failed. */
const OF_NOTHING = createHash("sha256").digest("hex");

export async function run(
  { by, lift = false, ...flags }: HubFlags & { by?: string; lift?: boolean },
  [given]: string[],
): Promise<ExitStatus> {
  const { data: fingerprint, error } = keyFingerprint.safeParse(given);
  if (!fingerprint) throw new Error(`${JSON.stringify(given)}: ${error?.issues[0]?.message}`);
  if (fingerprint === OF_NOTHING && !lift)
    throw new Error(`${fingerprint} is the hash of no input; check that the key's file could be read`);
  const state = await (await openHub(flags)).tell("blockKey", { fingerprint, by: by || whoAmI(), lift });
  print(flags.output, state, () => viewBlock(state));
  return EXIT.fine;
}
