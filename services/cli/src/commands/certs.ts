import { EXIT, type ExitStatus } from "../exit.ts";
import { allPages, type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { viewCertificates } from "../views/certificates.ts";

export async function run(flags: HubFlags): Promise<ExitStatus> {
  const hub = await openHub(flags);
  const list = await allPages((window) => hub.ask("certificates", window));
  const { now, counts, items, advice } = list;
  print(flags.output, { now, counts, items, advice }, ({ width }) => viewCertificates(list, width));
  return items.every(({ state, refusal }) => state === "valid" && !refusal) ? EXIT.fine : EXIT.foundProblem;
}
