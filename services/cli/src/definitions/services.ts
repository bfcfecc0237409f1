import { flag, natsFlag, redisFlag, required, serviceFlags, sourceFlags, traceUrlFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

/** The commands that run until they are stopped. */
export const services = (): Definition[] => [
  {
    usage: "dev",
    summary: "run everything in one process, with an Envoy per fleet",
    details:
      "Runs the watcher, builder and edge as cluster `local`, with plain xDS and proxies on loopback. " +
      "It reads the current directory unless told otherwise, and needs neither NATS nor Redis.",
    flags: [
      ...sourceFlags(),
      natsFlag(),
      redisFlag(),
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
  },
  {
    usage: "watcher",
    summary: "publish one cluster's objects to NATS",
    details:
      "Follows a cluster or a directory. Only Secrets that a listener uses are published, with their keys sealed.",
    flags: [
      required("--cluster <name>", "this cluster's name, a DNS label"),
      ...sourceFlags(),
      natsFlag().makeOptionMandatory(),
      required("--seal-key <file>", "seal.pub, from `chancery init`"),
      ...serviceFlags("json"),
    ],
    example:
      "chancery watcher --cluster eu-1 --kubeconfig ~/.kube/config --nats nats://hub:4222 --seal-key keys/seal.pub",
    load: () => import("../commands/watcher.ts"),
  },
  {
    usage: "builder",
    summary: "turn objects into xDS snapshots in Redis",
    details: "Reads every cluster from NATS, and commits each fleet's changes as they arrive.",
    flags: [natsFlag().makeOptionMandatory(), redisFlag().makeOptionMandatory(), ...serviceFlags("json")],
    example: "chancery builder --nats nats://hub:4222 --redis redis://hub:6379",
    load: () => import("../commands/builder.ts"),
  },
  {
    usage: "edge",
    summary: "stream snapshots to proxies",
    details:
      "Serves xDS v3: ADS and the single-type services, each in delta and state-of-the-world form. Run any number.",
    flags: [
      redisFlag().makeOptionMandatory(),
      flag("--listen <host:port>", "serve xDS here").default("127.0.0.1:18000"),
      required("--unseal-key <file>", "seal.key, from `chancery init`"),
      flag("--insecure", "serve without TLS: whoever can connect can read every private key"),
      ...serviceFlags("json"),
    ],
    example:
      "chancery edge --redis redis://hub:6379 --listen 127.0.0.1:18000 --unseal-key keys/seal.key --insecure",
    load: () => import("../commands/edge.ts"),
  },
  {
    usage: "operator",
    summary: "write statuses and Events back to one cluster",
    details:
      "Writes the Gateway API's conditions, and whether the proxies have accepted each object. " +
      "For a directory it writes the statuses under `.status/`, and logs the Events.",
    flags: [
      required("--cluster <name>", "this cluster's name, as its watcher has it"),
      ...sourceFlags(),
      natsFlag().makeOptionMandatory(),
      ...serviceFlags("json"),
    ],
    example: "chancery operator --cluster eu-1 --kubeconfig ~/.kube/config --nats nats://hub:4222",
    load: () => import("../commands/operator.ts"),
  },
  {
    usage: "console",
    summary: "serve the web page and the API that the other commands ask",
    details:
      "Reads Redis, and nothing else. On loopback it needs no token. On any other address it needs one to read, " +
      "and another to change anything. It speaks plain HTTP, so put TLS in front of it.",
    flags: [
      redisFlag().makeOptionMandatory(),
      flag("--listen <host:port>", "serve here; port 0 picks a free one").default("127.0.0.1:18080"),
      flag("--read-token-file <file>", "require this token for reading"),
      flag("--write-token-file <file>", "require this token for changes; it may read too"),
      traceUrlFlag(),
      ...serviceFlags("json"),
    ],
    example: "chancery console --redis redis://hub:6379 --listen 127.0.0.1:18080",
    load: () => import("../commands/console.ts"),
  },
];
