import { flag, natsFlags, required, serviceFlags, sourceFlags, tlsFlags } from "../flags.ts";
import { prometheusFlag, secretGraceFlag } from "./builder.ts";
import type { Definition } from "./definition.ts";

export const standby = (): Definition => ({
  usage: "standby",
  summary: "serve one cluster's fleets while the hub is away",
  details:
    "Runs a watcher, a builder and an edge in one process, and needs nothing of the hub. Proxies that list it after the hub " +
    "move to it when they must. It hears of holds and blocked keys through NATS, and sends its proxies back once the hub " +
    "would serve them the same.",
  flags: [
    required("--cluster <name>", "this cluster's name, as its watcher gives it"),
    ...sourceFlags(),
    ...natsFlags("required"),
    required(
      "--hub-xds <host:port>",
      "the hub's edges; proxies are sent back only while these can be reached",
    ),
    flag("--listen <host:port>", "serve xDS here").default("127.0.0.1:18000"),
    ...tlsFlags("", "serve with the folder from `issue-standby`"),
    flag("--insecure", "serve without TLS: whoever can connect can read every private key").conflicts([
      "tlsDir",
      "tlsCert",
      "tlsKey",
      "tlsCa",
    ]),
    flag(
      "--state-dir <directory>",
      "keep what the hub has said here, so that a restart lifts no hold and no block",
    ),
    secretGraceFlag(),
    prometheusFlag(),
    ...serviceFlags("json"),
  ],
  example:
    "chancery standby --cluster eu --nats nats://hub:4222 --hub-xds hub:18000 --listen 0.0.0.0:18000 --tls-dir tls",
  load: () => import("../commands/standby.ts"),
});
