import { flag, outputFlag, required } from "../flags.ts";
import type { Definition } from "./definition.ts";

/** The commands that need no running service. */
export const offline = (): Definition[] => [
  {
    usage: "init",
    summary: "make the hub's keys",
    details:
      "Writes seal.pub for watchers, seal.key for edges, and the hub's certificate authority as ca.crt and ca.key. " +
      "It never replaces a key.",
    flags: [required("--out <directory>", "where to write them")],
    example: "chancery init --out ./keys",
    load: () => import("../commands/init.ts"),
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
    load: () => import("../commands/bootstrap.ts"),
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
    load: () => import("../commands/render.ts"),
  },
];
