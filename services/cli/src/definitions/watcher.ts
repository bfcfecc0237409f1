import { natsFlags, required, serviceFlags, sourceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const watcher = (): Definition => ({
  usage: "watcher",
  summary: "publish one cluster's objects to NATS",
  details:
    "Follows a cluster or a directory. Only Secrets that a listener uses are published, with their keys sealed. Replicas on one cluster elect a leader through a Lease.",
  flags: [
    required("--cluster <name>", "this cluster's name, a DNS label"),
    ...sourceFlags(),
    ...natsFlags("required"),
    required("--seal-key <file>", "seal.pub, from `chancery init`; followed as it changes"),
    ...serviceFlags("json"),
  ],
  example:
    "chancery watcher --cluster eu-1 --kubeconfig ~/.kube/config --nats nats://hub:4222 --seal-key keys/seal.pub",
  load: () => import("../commands/watcher.ts"),
});
