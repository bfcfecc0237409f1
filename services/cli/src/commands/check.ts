import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { viewChecks } from "../views/checks.ts";

export async function run(flags: HubFlags): Promise<ExitStatus> {
  const hub = await openHub(flags);
  const checks = await hub.ask("checks");
  print(flags.output, checks, ({ width }) => viewChecks(checks, width));
  return checks.outcome === "fail" ? EXIT.foundProblem : EXIT.fine;
}
