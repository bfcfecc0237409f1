import { flag, redisFlags, required, serviceFlags, tlsFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const edge = (): Definition => ({
  usage: "edge",
  summary: "stream snapshots to proxies",
  details:
    "Serves xDS v3: ADS and the single-type services, each in delta and state-of-the-world form, with gRPC health and CSDS. " +
    "A proxy gets only the fleet that its certificate names. Run any number.",
  flags: [
    ...redisFlags("required"),
    flag("--listen <host:port>", "serve xDS here").default("127.0.0.1:18000"),
    required(
      "--unseal-key <path>",
      "seal.key, from `chancery init`, or a folder of *.key files; may be repeated, and is followed",
    ).argParser((path, earlier: string[] = []) => [...earlier, path]),
    ...tlsFlags("", "serve with the tls.crt and tls.key here, to proxies that ca.crt has signed"),
    flag("--insecure", "serve without TLS: whoever can connect can read every private key").conflicts([
      "tlsDir",
      "tlsCert",
      "tlsKey",
      "tlsCa",
    ]),
    flag("--admit-rate <count>", "admit this many proxies a second, and queue ten times as many").default(
      "500",
    ),
    flag("--max-streams <count>", "refuse xDS streams beyond this many").default("50000"),
    flag(
      "--max-connection-age <duration>",
      "close a connection after between half of this and all of it",
    ).default("1h"),
    flag("--drain-time <duration>", "on SIGTERM, move the proxies away within this long").default("15s"),
    flag("--keep-idle-fleet <duration>", "unload a fleet that has had no proxy for this long").default("10m"),
    ...serviceFlags("json"),
  ],
  example:
    "chancery edge --redis redis://hub:6379 --listen 0.0.0.0:18000 --unseal-key keys/seal.key --tls-dir tls",
  load: () => import("../commands/edge.ts"),
});
