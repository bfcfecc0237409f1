import { cloudflareApiFlag, flag, natsFlags, required, serviceFlags, sourceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const operator = (): Definition => ({
  usage: "operator",
  summary: "write statuses, Events, certificates and proxies to one cluster",
  details:
    "Writes the Gateway API's conditions, and whether the proxies have accepted each object. " +
    "Issues and renews each TLSCertificate, also while NATS is away. Replicas elect one of them through a Lease.\n\n" +
    "With `--proxy-xds` it also runs each fleet's proxies, as a Deployment with a Service.\n\n" +
    "For a directory it writes the statuses under `.status/` and its objects under `generated/`, and logs the " +
    "Events. Nothing is elected there, so run one.",
  flags: [
    required("--cluster <name>", "this cluster's name, as its watcher has it"),
    ...sourceFlags(),
    ...natsFlags("required"),
    flag("--proxy-xds <host:port>", "run proxies, which reach the edges at this address"),
    flag(
      "--proxy-standby <host:port>",
      "have the proxies of this cluster's own fleets list its standby after the hub",
    ),
    flag("--proxy-insecure", "the edges run with --insecure, so the proxies need no certificate"),
    flag("--proxy-image <image>", "Envoy's image, for new pod templates whose Fleet names none").default(
      "envoyproxy/envoy:v1.40.2",
    ),
    cloudflareApiFlag(),
    ...serviceFlags("json"),
  ],
  example: "chancery operator --cluster eu-1 --kubeconfig ~/.kube/config --nats nats://hub:4222",
  load: () => import("../commands/operator.ts"),
});
