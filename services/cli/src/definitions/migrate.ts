import { flag, outputFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const migrate = (): Definition => ({
  usage: "migrate [path...]",
  summary: "print Gateway API objects that behave as ingress-nginx does",
  details:
    "Reads Ingresses, the controller's ConfigMap and what they refer to from files, directories, - for standard " +
    "input, or else a cluster. It changes nothing. The manifests go to standard output and the report to standard " +
    "error, or with -o json both go to standard output.\n\n" +
    "The report gives each setting as converted, approximated or blocking. Anything blocking makes the exit status 1, " +
    "and a route whose access rule cannot be kept answers 500. Input that cannot be read gives 2, and no manifests.",
  flags: [
    flag("--kubeconfig <file>", "read from this cluster, if no path is given"),
    flag("--ingress-class <name>", "the class to leave; needed if nginx has several"),
    flag(
      "--configmap <namespace/name>",
      "the controller's ConfigMap, if the input does not show which it is",
    ),
    flag("-n, --namespace <name>", "the namespace of objects that name none").default("default"),
    flag("--gateway-class <name>", "names the GatewayClass, the Fleet and the shared Gateways").default(
      "chancery",
    ),
    flag("--gateway-namespace <name>", "where the shared Gateways go").default("chancery-gateways"),
    outputFlag("yaml"),
  ],
  example: "chancery migrate --kubeconfig ~/.kube/config > gateways.yaml",
  load: () => import("../commands/migrate.ts"),
});
