import { EXIT, type ExitStatus } from "../exit.ts";
import { openHub } from "../hub/client.ts";
import { type OrderFlags, orderIn } from "../hub/orders.ts";
import { print } from "../terminal/screen.ts";
import { viewOrder } from "../views/history.ts";

export async function run(flags: OrderFlags): Promise<ExitStatus> {
  const order = orderIn(flags);
  const outcome = await (await openHub(flags)).tell("freeze", order);
  print(flags.output, outcome, () => viewOrder("freeze", outcome));
  return EXIT.fine;
}
