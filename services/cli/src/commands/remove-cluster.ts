import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { viewRemoval } from "../views/decisions.ts";

export async function run(
  flags: HubFlags & { force?: boolean },
  [cluster = ""]: string[],
): Promise<ExitStatus> {
  const hub = await openHub(flags);
  const removal = await hub.tell("removeCluster", { cluster, force: flags.force ?? false });
  print(flags.output, removal, () => viewRemoval(removal));
  return EXIT.fine;
}
