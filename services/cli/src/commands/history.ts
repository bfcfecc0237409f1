import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { fleetIn } from "../values.ts";
import { needsAPerson, viewHistory } from "../views/history.ts";

export async function run(flags: HubFlags & { fleet: string; limit: string }): Promise<ExitStatus> {
  const fleet = fleetIn(flags.fleet);
  if (!/^([1-9]\d{0,2}|1000)$/.test(flags.limit))
    throw new Error(`--limit ${JSON.stringify(flags.limit)}: write a whole number from 1 to 1000`);
  const hub = await openHub(flags);
  const [history, holds] = await Promise.all([
    hub.ask("history", { fleet, limit: Number(flags.limit) }),
    hub.ask("holds", { fleet, limit: 1_000 }),
  ]);
  print(flags.output, { holds, history }, () => viewHistory(holds, history));
  return needsAPerson(holds) ? EXIT.foundProblem : EXIT.fine;
}
