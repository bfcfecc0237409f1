import { createRequire } from "node:module";
import { Command, type Option } from "commander";
import type { ExitStatus } from "./exit.ts";
import { flag, natsFlag, outputFlag, redisFlag, required, serviceFlags, sourceFlags } from "./flags.ts";

interface Definition {
  readonly usage: string;
  readonly summary: string;
  readonly details: string;
  readonly flags: readonly Option[];
  readonly example: string;
  /** Loaded only when it runs, which keeps `--help` quick and each service small. */
  readonly load: () => Promise<{ run(flags: never, operands: string[]): Promise<ExitStatus> }>;
}

const definitions = (): Definition[] => [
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
      flag("--state-dir <directory>", "keep the seal keys here, and not only in memory"),
      flag("--envoy <program>", "the Envoy to start").default("envoy"),
      flag("--no-envoy", "start no Envoy"),
      ...serviceFlags("text"),
    ],
    example: "chancery dev --dir ./manifests",
    load: () => import("./commands/dev.ts"),
  },
  {
    usage: "init",
    summary: "make the hub's keys",
    details:
      "Writes seal.pub for watchers, seal.key for edges, and the hub's certificate authority as ca.crt and ca.key. " +
      "It never replaces a key.",
    flags: [required("--out <directory>", "where to write them")],
    example: "chancery init --out ./keys",
    load: () => import("./commands/init.ts"),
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
    load: () => import("./commands/watcher.ts"),
  },
  {
    usage: "builder",
    summary: "turn objects into xDS snapshots in Redis",
    details: "Reads every cluster from NATS, and commits each fleet's changes as they arrive.",
    flags: [natsFlag().makeOptionMandatory(), redisFlag().makeOptionMandatory(), ...serviceFlags("json")],
    example: "chancery builder --nats nats://hub:4222 --redis redis://hub:6379",
    load: () => import("./commands/builder.ts"),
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
    load: () => import("./commands/edge.ts"),
  },
  {
    usage: "bootstrap",
    summary: "print an Envoy bootstrap",
    details:
      "Envoy stays unready until it has its fleet's configuration. The output is JSON, which is also YAML.",
    flags: [
      required("--fleet <name>", "<cluster>.<namespace>.<gateway>"),
      required("--xds <host:port>", "an edge, or a load balancer in front of the edges"),
      flag("--node-id <id>", "names this proxy; the default is this machine's host name"),
      flag("--admin-port <port>", "Envoy's admin port on 127.0.0.1; 0 picks a free port").default("19000"),
      flag("--sotw", "use state-of-the-world xDS, not delta"),
    ],
    example: "chancery bootstrap --fleet eu-1.default.web --xds hub:18000 > envoy.yaml",
    load: () => import("./commands/bootstrap.ts"),
  },
  {
    usage: "render <path...>",
    summary: "print the Envoy resources and statuses that manifests give",
    details:
      "Works offline on files, directories, or - for standard input. Private keys are redacted. " +
      "Problems go to standard error, and make the exit status 1.",
    flags: [
      flag("--cluster <name>", "the cluster that the manifests belong to").default("local"),
      outputFlag("yaml"),
    ],
    example: "chancery render ./manifests",
    load: () => import("./commands/render.ts"),
  },
];

export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const program = new Command("chancery")
    .description("A control plane for Envoy fleets in many Kubernetes clusters.")
    .version(version)
    .exitOverride()
    // A suggestion would otherwise take a second line.
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")}\n`) })
    .addHelpText("after", "\nExit status: 0 fine, 1 found a problem, 2 could not run.");

  for (const { usage, summary, details, flags, example, load } of definitions()) {
    const command = program.command(usage).summary(summary).description(details);
    for (const option of flags) command.addOption(option);
    command.addHelpText("after", `\nExample:\n  ${example}`).action(async () => {
      process.exitCode = await (await load()).run(command.opts() as never, command.args);
    });
  }
  return program;
}
