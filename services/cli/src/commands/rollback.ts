import { EXIT, type ExitStatus } from "../exit.ts";
import { openHub } from "../hub/client.ts";
import { type OrderFlags, orderIn, revisionIn, targetIn } from "../hub/orders.ts";
import { print } from "../terminal/screen.ts";
import { viewOrder } from "../views/history.ts";

export async function run(flags: OrderFlags, [revision]: string[]): Promise<ExitStatus> {
  const order = { ...orderIn(flags), object: targetIn(flags), revision: revisionIn(revision) };
  const outcome = await (await openHub(flags)).tell("rollback", order);
  print(flags.output, outcome, () => viewOrder("rollback", outcome));
  return EXIT.fine;
}
