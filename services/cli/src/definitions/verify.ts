import { flag, outputFlag, serviceFlags, sourceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const verify = (): Definition => ({
  usage: "verify [proxy...]",
  summary: "prove that proxies serve the source's certificates",
  details:
    "Compares the source's Secrets with a full handshake for each host, and with Envoy's /certs. " +
    "A proxy is its host, then any of `,admin=[HOST:]PORT`, `,fleet=NAME`, and `,443=8443` for a listener " +
    "that is reached at another port. Exits with 1 on any fault, else with 2 if anything went unchecked.",
  flags: [
    ...sourceFlags(),
    flag("--cluster <name>", "the source's cluster; without it, the cluster in a fleet's name is ignored"),
    flag(
      "--provisioned <namespace>",
      "also check every ready proxy that the operator in this namespace runs; needs --cluster",
    ),
    flag("--hub <file>", "the hub file, to check global fleets; needs --cluster"),
    flag(
      "--member <cluster=path>",
      "with --hub, another cluster's kubeconfig or directory; may be repeated",
    ).argParser((member, earlier: string[] = []) => [...earlier, member]),
    flag("--ca <file>", "private roots at which a chain may end, beside each Secret's ca.crt"),
    flag("--timeout <duration>", "for each handshake and admin request").default("10s"),
    flag("--source-timeout <duration>", "for the first listing of the source").default("1m"),
    outputFlag("text"),
    flag("--watch", "repeat until stopped, log each finding, and keep the result as metrics"),
    flag("--interval <duration>", "with --watch, the pause between runs").default("1m"),
    ...serviceFlags("json"),
  ],
  example: "chancery verify --kubeconfig ~/.kube/config 10.0.0.5,admin=9901 10.0.0.6,443=8443",
  load: () => import("../commands/verify.ts"),
});
