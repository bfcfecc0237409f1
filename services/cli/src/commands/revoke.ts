import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { viewRevocation } from "../views/decisions.ts";

interface Flags extends HubFlags {
  readonly cluster?: string;
  readonly proxy?: string;
  readonly lift?: boolean;
}

export async function run({ cluster, proxy, lift, ...flags }: Flags): Promise<ExitStatus> {
  if ((cluster ?? proxy) === undefined) throw new Error("say what to revoke, with --cluster or --proxy");
  const hub = await openHub(flags);
  const state = await hub.tell(lift ? "liftRevocation" : "revoke", { cluster, proxy });
  print(flags.output, state, () => viewRevocation(cluster ? `Cluster ${cluster}` : `Proxy ${proxy}`, state));
  return EXIT.fine;
}
