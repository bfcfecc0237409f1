import { flag, natsFlags, required, serviceFlags, sourceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const operator = (): Definition => ({
  usage: "operator",
  summary: "write statuses, Events and certificates to one cluster",
  details:
    "Writes the Gateway API's conditions, and whether the proxies have accepted each object. " +
    "Issues and renews each TLSCertificate, also while NATS is away. Replicas elect one of them through a Lease.\n\n" +
    "For a directory it writes the statuses under `.status/` and its objects under `generated/`, and logs the " +
    "Events. Nothing is elected there, so run one.",
  flags: [
    required("--cluster <name>", "this cluster's name, as its watcher has it"),
    ...sourceFlags(),
    ...natsFlags("required"),
    flag("--cloudflare-api <url>", "Cloudflare's API, for DNS-01 challenges").default(
      "https://api.cloudflare.com/client/v4",
    ),
    ...serviceFlags("json"),
  ],
  example: "chancery operator --cluster eu-1 --kubeconfig ~/.kube/config --nats nats://hub:4222",
  load: () => import("../commands/operator.ts"),
});
