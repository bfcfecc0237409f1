import { flag, required } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const bootstrap = (): Definition => ({
  usage: "bootstrap",
  summary: "print an Envoy bootstrap",
  details:
    "Envoy stays unready until it has its fleet's configuration. The output is JSON, which is also YAML.",
  flags: [
    required("--fleet <name>", "the fleet, such as <cluster>.<namespace>.<gateway>"),
    required("--xds <host:port>", "an edge, or a load balancer in front of the edges"),
    flag("--standby <host:port>", "the standby of the fleet's cluster, for while the hub is away"),
    flag("--tls-dir <directory>", "use mTLS, with the tls.crt, tls.key and ca.crt here, which Envoy follows"),
    flag(
      "--sds-dir <directory>",
      "write here the two files that make it follow them; the default is --tls-dir",
    ),
    flag("--cluster <name>", "the cluster whose endpoints it prefers; with mTLS, its certificate decides"),
    flag("--node-id <id>", "names this proxy; the default is this machine's host name"),
    flag("--admin-port <port>", "Envoy's admin port on 127.0.0.1; 0 picks a free port").default("19000"),
    flag("--ops-port <port>", "serve /ready and /stats/prometheus, and nothing else, on every address"),
    flag("--sotw", "use state-of-the-world xDS, not delta"),
  ],
  example:
    "chancery bootstrap --fleet eu-1.default.web --xds hub:18000 --tls-dir /etc/envoy/tls > envoy.yaml",
  load: () => import("../commands/bootstrap.ts"),
});
