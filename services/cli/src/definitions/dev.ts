import { flag, natsFlags, redisFlags, serviceFlags, sourceFlags, traceUrlFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const dev = (): Definition => ({
  usage: "dev",
  summary: "run everything in one process, with an Envoy per fleet",
  details:
    "Runs the watcher, builder and edge as cluster `local`, with plain xDS and proxies on loopback. " +
    "It reads the current directory unless told otherwise, and needs neither NATS nor Redis.",
  flags: [
    ...sourceFlags(),
    ...natsFlags("optional"),
    ...redisFlags("optional"),
    flag("--xds-port <port>", "serve xDS here; 0 picks a free port").default("18000"),
    flag("--console-port <port>", "serve the console here; 0 picks a free port").default("18080"),
    traceUrlFlag(),
    flag("--state-dir <directory>", "keep the seal keys here, and not only in memory"),
    flag("--envoy <program>", "the Envoy to start").default("envoy"),
    flag("--no-envoy", "start no Envoy"),
    ...serviceFlags("text"),
  ],
  example: "chancery dev --dir ./manifests",
  load: () => import("../commands/dev.ts"),
});
