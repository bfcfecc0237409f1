import { natsFlags, required, serviceFlags, sourceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const operator = (): Definition => ({
  usage: "operator",
  summary: "write statuses and Events back to one cluster",
  details:
    "Writes the Gateway API's conditions, and whether the proxies have accepted each object. " +
    "For a directory it writes the statuses under `.status/`, and logs the Events.",
  flags: [
    required("--cluster <name>", "this cluster's name, as its watcher has it"),
    ...sourceFlags(),
    ...natsFlags("required"),
    ...serviceFlags("json"),
  ],
  example: "chancery operator --cluster eu-1 --kubeconfig ~/.kube/config --nats nats://hub:4222",
  load: () => import("../commands/operator.ts"),
});
