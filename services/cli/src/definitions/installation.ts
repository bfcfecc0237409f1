import type { Option } from "commander";
import { flag, required } from "../flags.ts";
import type { Definition } from "./definition.ts";

const releaseFlags = (): Option[] => [
  flag("--kubeconfig <file>", "the hub's cluster; in a pod, the default is its service account"),
  flag("--namespace <name>", "the hub's namespace; by default, the kubeconfig's or the pod's"),
  flag("--release <name>", "the name of the hub's Helm release").default("chancery"),
];

export const installation = (): Definition[] => [
  {
    usage: "join",
    summary: "print what a new cluster needs to join a hub",
    details:
      "Prints the values for the chart's workload shape, and on standard error the cluster's NATS account. " +
      "It keeps the cluster's password and its standby's certificate in a Secret at the hub, so a second run " +
      "prints the same, with the current seal key and CAs. It renews a certificate that is past half its life.",
    flags: [required("--cluster <name>", "the new cluster's name, a DNS label"), ...releaseFlags()],
    example: "chancery join --cluster eu --kubeconfig hub.conf --namespace chancery > eu.yaml",
    load: () => import("../commands/join.ts"),
  },
  {
    usage: "init-secrets",
    summary: "keep the hub's keys and passwords in Kubernetes Secrets",
    details:
      "The chart runs it at each change and once a day. It makes what is missing, renews the edges' certificate " +
      "after half its life, and never replaces a seal key, a CA or a password.",
    flags: [
      flag("--cluster <name>", "also keep the Secret of the hub's own cluster, which has this name"),
      ...releaseFlags(),
    ],
    example: "chancery init-secrets --kubeconfig hub.conf --namespace chancery",
    load: () => import("../commands/init-secrets.ts"),
  },
];
