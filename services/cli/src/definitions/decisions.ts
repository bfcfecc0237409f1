import { Option } from "commander";
import { consoleCaFlag, flag, outputFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const writeFlags = (): Option[] => [
  flag("--console <url>", "the console to tell").default("http://127.0.0.1:18080"),
  flag("--token-file <file>", "holds the console's write token, if it wants one"),
  consoleCaFlag(),
  outputFlag("text"),
];

/**
 * The commands that change the hub, through its console. What they act on is read from no variable:
 * CHANCERY_CLUSTER is set wherever a watcher runs, and must not decide who is revoked.
 */
export const decisions = (): Definition[] => [
  {
    usage: "clusters remove <name>",
    summary: "remove a cluster that is gone for good",
    details:
      "Empties the cluster's own fleets, takes its part out of the global ones, deletes what NATS and Redis hold of it, " +
      "and frees its name. Nothing else does: a cluster that is stale, unlisted or revoked keeps its last state.\n\n" +
      "It refuses a cluster that is not stale. If its watcher still runs, it joins again as a new cluster, unless it " +
      "is revoked or the hub file leaves it out.",
    flags: [new Option("--force", "remove it even if it may be live"), ...writeFlags()],
    example: "chancery clusters remove eu-old",
    load: () => import("../commands/remove-cluster.ts"),
  },
  {
    usage: "revoke",
    summary: "cut off a cluster or a proxy",
    details:
      "Every edge closes the streams of the proxy, or of all the cluster's proxies, and refuses new ones. " +
      "A revoked cluster gets no certificate, its later messages are ignored, and its last state is still served. " +
      "The revocation takes effect at once. The command prints an entry for the hub file, and `check` warns until it is there.\n\n" +
      "To lift one, take its entry out of the hub file, and then run the same command with --lift.",
    flags: [
      new Option("--cluster <name>", "the cluster to revoke").conflicts("proxy"),
      new Option("--proxy <fleet/name>", "the proxy to revoke, as its certificate names it"),
      new Option("--lift", "lift the revocation instead"),
      ...writeFlags(),
    ],
    example: "chancery revoke --proxy eu.default.web/vm-1",
    load: () => import("../commands/revoke.ts"),
  },
];
