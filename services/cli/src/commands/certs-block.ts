import { keyFingerprint } from "@chancery/model";
import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { whoAmI } from "../hub/orders.ts";
import { print } from "../terminal/screen.ts";
import { viewBlock } from "../views/decisions.ts";

export async function run(
  { by, lift = false, ...flags }: HubFlags & { by?: string; lift?: boolean },
  [given]: string[],
): Promise<ExitStatus> {
  const { data: fingerprint, error } = keyFingerprint.safeParse(given);
  if (!fingerprint) throw new Error(`${JSON.stringify(given)}: ${error?.issues[0]?.message}`);
  const state = await (await openHub(flags)).tell("blockKey", { fingerprint, by: by || whoAmI(), lift });
  print(flags.output, state, () => viewBlock(state));
  return EXIT.fine;
}
