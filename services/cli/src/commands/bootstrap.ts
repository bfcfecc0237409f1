import { hostname } from "node:os";
import { renderBootstrap } from "@chancery/envoy";
import { EXIT, type ExitStatus } from "../exit.ts";
import { addressIn, fleetIn, portIn } from "../values.ts";

interface Flags {
  readonly fleet: string;
  readonly xds: string;
  readonly nodeId?: string;
  readonly adminPort: string;
  readonly sotw?: boolean;
}

export async function run(flags: Flags): Promise<ExitStatus> {
  const xds = addressIn("--xds", flags.xds);
  if (xds.port === 0) throw new Error("--xds: give the port that the edge listens on, not 0");
  const bootstrap = renderBootstrap({
    fleet: fleetIn(flags.fleet),
    nodeId: flags.nodeId || hostname(),
    xds,
    adminPort: portIn("--admin-port", flags.adminPort),
    sotw: flags.sotw ?? false,
  });
  console.log(JSON.stringify(bootstrap, null, 2));
  return EXIT.fine;
}
