import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { viewStatus } from "../views/status.ts";

export async function run(flags: HubFlags): Promise<ExitStatus> {
  const hub = await openHub(flags);
  const status = await hub.ask("status");
  print(flags.output, status, ({ width }) => viewStatus(status, width));
  return status.problems.errors > 0 ? EXIT.foundProblem : EXIT.fine;
}
