import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { revisionIn } from "../hub/orders.ts";
import { print } from "../terminal/screen.ts";
import { fleetIn } from "../values.ts";
import { viewDiff } from "../views/history.ts";

export async function run(flags: HubFlags & { fleet: string }, [from, to]: string[]): Promise<ExitStatus> {
  const query = { fleet: fleetIn(flags.fleet), from: revisionIn(from), to: revisionIn(to), limit: 1_000 };
  const diff = await (await openHub(flags)).ask("historyDiff", query);
  print(flags.output, diff, () => viewDiff(diff));
  return EXIT.fine;
}
