// How the controller that is being left is set up.
import type { Report } from "../report.ts";
import type { Ingress } from "./ingress.ts";
import { type Flags, findInstallation } from "./installation.ts";
import type { ConfigMap, Inventory, Service, Workload } from "./inventory.ts";
import { InputError, type Name, nameIn, pathOf } from "./parse.ts";

const USUAL_NAME =
  /^(.*ingress-nginx.*-controller|.*nginx-ingress-controller|nginx(-load-balancer)?-conf(iguration)?)$/;
const TELLTALE_KEY =
  /^(use-(proxy-protocol|forwarded-headers|gzip)|proxy-(body-size|real-ip-cidr|.*-timeout)|.*-source-range|block-cidrs|global-auth-url|hsts(-.*)?|(force-)?ssl-(redirect|protocols)|allow-snippet-annotations|enable-(real-ip|underscores-in-headers))$/;

const listsPorts =
  (protocol: string) =>
  ({ name, data }: ConfigMap) =>
    name.includes(protocol) &&
    Object.entries(data).some(([key, entry]) => /^\d+$/.test(key) && entry.includes("/"));

/** For an input that lacks the controller's own flags: how each is known, surest first. */
const SIGNS = {
  configmap: [
    ({ name }: ConfigMap) => USUAL_NAME.test(name),
    ({ data }: ConfigMap) => Object.keys(data).some((key) => TELLTALE_KEY.test(key)),
  ],
  "tcp-services-configmap": [({ name }: ConfigMap) => name === "tcp-services", listsPorts("tcp")],
  "udp-services-configmap": [({ name }: ConfigMap) => name === "udp-services", listsPorts("udp")],
};

export interface Choice {
  readonly ingressClass?: string | undefined;
  /** The controller's ConfigMap, as `namespace/name`. */
  readonly configMap?: string | undefined;
}

export interface Controller {
  /** Oldest first, which is how nginx settles their conflicts. */
  readonly ingresses: readonly Ingress[];
  /** Undefined if the input does not show how it was started. */
  readonly flags: Flags | undefined;
  readonly annotationPrefix: string;
  readonly configMap: ConfigMap | undefined;
  readonly streams: Readonly<Record<"TCP" | "UDP", ConfigMap | undefined>>;
  readonly defaultCertificate: Name | undefined;
  /** Its `--default-backend-service`, as the Ingress that would do the same. It is the last of `ingresses`. */
  readonly fallback: Ingress | undefined;
  /** The Services in front of it. */
  readonly loadBalancers: readonly Service[];
}

function findConfigMap(
  role: keyof typeof SIGNS,
  named: string | undefined,
  workload: Workload | undefined,
  { configMaps }: Inventory,
): ConfigMap | undefined {
  if (named) {
    const found = configMaps.get(named);
    if (found || workload) return found;
    throw new InputError(
      `ConfigMap ${named} is not in the input; add it, or write --configmap as NAMESPACE/NAME`,
    );
  }
  if (workload) return undefined;
  const found =
    SIGNS[role].map((sign) => [...configMaps.values()].filter(sign)).find(({ length }) => length > 0) ?? [];
  if (found.length <= 1) return found[0];
  const cure =
    role === "configmap" ? "choose one with --configmap" : "add the controller's Deployment to the input";
  throw new InputError(
    `${found.map(pathOf).join(" and ")} could each be the controller's --${role}; ${cure}`,
  );
}

const ingressFor = (service: Name, { services }: Inventory): Ingress => ({
  ...service,
  created: undefined,
  className: undefined,
  labels: {},
  annotations: {},
  defaultBackend: { service: service.name, port: services.get(pathOf(service))?.spec.ports[0]?.port ?? 80 },
  tls: [],
  rules: [],
});

export function findController(inventory: Inventory, choice: Choice, report: Report): Controller {
  const { workload, flags, ingresses } = findInstallation(inventory, choice.ingressClass, report);

  function configMapFor(role: keyof typeof SIGNS, chosen?: string): ConfigMap | undefined {
    const named = chosen ?? flags?.get(role);
    const found = findConfigMap(role, named, chosen ? undefined : workload, inventory);
    if (named && !found && role !== "configmap")
      report
        .about("ingress-nginx")
        .approximated(`--${role}`, `ConfigMap ${named} is not in the input, and is taken as empty`);
    return found;
  }
  const objectNamedBy = (flag: string) => {
    const written = flags?.get(flag);
    return workload && written ? nameIn(workload.namespace, written) : undefined;
  };
  const isInFront = ({ namespace, metadata, spec }: Service) => {
    if (spec.type !== "LoadBalancer" && spec.type !== "NodePort") return false;
    if (!workload) return metadata.labels["app.kubernetes.io/name"] === "ingress-nginx";
    const selector = Object.entries(spec.selector);
    const { labels } = workload.spec.template.metadata;
    return (
      namespace === workload.namespace &&
      selector.length > 0 &&
      selector.every(([key, value]) => labels[key] === value)
    );
  };

  const defaultBackend = objectNamedBy("default-backend-service");
  const fallback = defaultBackend && ingressFor(defaultBackend, inventory);
  return {
    ingresses: fallback ? [...ingresses, fallback] : ingresses,
    fallback,
    flags,
    annotationPrefix: `${flags?.get("annotations-prefix") ?? "nginx.ingress.kubernetes.io"}/`,
    configMap: configMapFor("configmap", choice.configMap),
    streams: { TCP: configMapFor("tcp-services-configmap"), UDP: configMapFor("udp-services-configmap") },
    defaultCertificate: objectNamedBy("default-ssl-certificate"),
    loadBalancers: [...inventory.services.values()].filter(isInFront),
  };
}
