// Which installation of ingress-nginx is being left, how it is set up, and which Ingresses it serves.
import { compare } from "../order.ts";
import type { Report } from "../report.ts";
import type { Ingress } from "./ingress.ts";
import {
  CONTROLLER_PROGRAM,
  type ConfigMap,
  type Inventory,
  type Service,
  type Workload,
} from "./inventory.ts";
import { InputError, type Name, nameIn, pathOf } from "./parse.ts";

const USUAL_CLASS = "nginx";
const USUAL_CONTROLLER = "k8s.io/ingress-nginx";
const DEFAULT_CLASS = "ingressclass.kubernetes.io/is-default-class";
const SOLVER_LABEL = "acme.cert-manager.io/http01-solver";

/** How the chart and the static manifests name them, for an input that lacks the controller's own flags. */
const USUAL_NAMES = {
  configmap:
    /^(.*ingress-nginx.*-controller|.*nginx-ingress-controller|nginx(-load-balancer)?-conf(iguration)?)$/,
  "tcp-services-configmap": /^(tcp-services|.*nginx.*-tcp)$/,
  "udp-services-configmap": /^(udp-services|.*nginx.*-udp)$/,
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
  readonly flags: ReadonlyMap<string, string> | undefined;
  readonly annotationPrefix: string;
  readonly configMap: ConfigMap | undefined;
  readonly streams: Readonly<Record<"TCP" | "UDP", ConfigMap | undefined>>;
  readonly defaultCertificate: Name | undefined;
  /** Its `--default-backend-service`, as the Ingress that would do the same. It is the last of `ingresses`. */
  readonly fallback: Ingress | undefined;
  /** The Services in front of it. */
  readonly loadBalancers: readonly Service[];
}

function flagsOf({ namespace, spec }: Workload): Map<string, string> {
  const words = spec.template.spec.containers
    .map(({ command, args }) => [...command, ...args])
    .find((line) => line.includes(CONTROLLER_PROGRAM));
  const flags = (words ?? []).join(" ").matchAll(/(?<= )--([\w-]+)(?:=(\S*)| (?!-)(\S+))?/g);
  return new Map(
    Array.from(flags, ([, name = "", joined, next]) => [
      name,
      (joined ?? next ?? "true").replace(/\$\((POD_)?NAMESPACE\)/, namespace),
    ]),
  );
}

/** The classes that a controller with these flags answers to. */
function classesOf(flags: Controller["flags"], { classes }: Inventory): string[] {
  const controller = flags?.get("controller-class") ?? USUAL_CONTROLLER;
  const declared = [...classes.values()].filter(({ spec }) => spec.controller === controller);
  return [...declared.map(({ name }) => name), flags?.get("ingress-class") ?? USUAL_CLASS];
}

/** Two classes are most often a public and an internal one, which must not end up behind one address. */
function chooseClass(inventory: Inventory): string {
  const run = inventory.controllers.flatMap((workload) => classesOf(flagsOf(workload), inventory));
  const isNginx = (name: string) =>
    run.includes(name) || /(^|\/)(ingress-)?nginx|-nginx$/.test(controllerOf(name) ?? name);
  const controllerOf = (name: string) =>
    inventory.classes.get(name)?.spec.controller.replace(/^nginx\.org.*/, "");
  const used = new Set([...inventory.ingresses.values()].flatMap(({ className }) => className ?? []));
  const candidates = [...used].filter(isNginx).sort();
  if (candidates.length > 1) {
    const cure = "choose one with --ingress-class, and give each its own --gateway-class";
    throw new InputError(`the Ingresses are of the classes ${candidates.join(" and ")}; ${cure}`);
  }
  return candidates[0] ?? run[0] ?? USUAL_CLASS;
}

function findConfigMap(
  role: keyof typeof USUAL_NAMES,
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
  const isLabelled = ({ metadata: { labels }, name }: ConfigMap) =>
    role === "configmap" &&
    labels["app.kubernetes.io/name"] === "ingress-nginx" &&
    name.endsWith("-controller");
  const found = [...configMaps.values()].filter((one) => USUAL_NAMES[role].test(one.name) || isLabelled(one));
  if (found.length <= 1) return found[0];
  const cure =
    role === "configmap" ? "choose one with --configmap" : "add the controller's Deployment to the input";
  throw new InputError(
    `${found.map(pathOf).join(" and ")} could each be the controller's --${role}; ${cure}`,
  );
}

function servedIngresses(
  className: string,
  flags: Controller["flags"],
  { ingresses, classes }: Inventory,
  report: Report,
): Ingress[] {
  const byDefault = [...classes.values()].find(
    ({ metadata }) => metadata.annotations[DEFAULT_CLASS] === "true",
  );
  const takesClassless =
    flags?.get("watch-ingress-without-class") === "true" ||
    (byDefault ? byDefault.name === className : !flags);

  const served = [...ingresses.values()].filter((ingress) => {
    const notes = report.about(`Ingress ${pathOf(ingress)}`);
    if (ingress.labels[SOLVER_LABEL] === "true") {
      notes.converted("metadata.labels", "Left out: cert-manager made it for one challenge");
      return false;
    }
    if (ingress.className === className) return true;
    const isTaken = ingress.className === undefined && takesClassless;
    if (!isTaken)
      notes.approximated("spec.ingressClassName", `Left out, since its class is not ${className}`);
    else if (!flags && !byDefault)
      notes.approximated("spec.ingressClassName", "It has no class, and is assumed to be served by nginx");
    return isTaken;
  });
  const age = ({ created }: Ingress) => created ?? Number.MAX_SAFE_INTEGER;
  // Of two that are equally old, nginx prefers the later name.
  return served.sort((a, b) => age(a) - age(b) || compare(pathOf(b), pathOf(a)));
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
  const className = choice.ingressClass ?? chooseClass(inventory);
  const running = inventory.controllers.filter((one) =>
    classesOf(flagsOf(one), inventory).includes(className),
  );
  // A second installation often keeps the usual --ingress-class, and differs only in its IngressClass.
  const declared = inventory.classes.get(className)?.spec.controller;
  const workload =
    running.find((one) => (flagsOf(one).get("controller-class") ?? USUAL_CONTROLLER) === declared) ??
    running[0];
  const flags = workload && flagsOf(workload);

  const ingresses = servedIngresses(className, flags, inventory, report);
  if (ingresses.length === 0) {
    const others = new Set([...inventory.ingresses.values()].map((ingress) => ingress.className ?? "none"));
    const cure = `; choose with --ingress-class among: ${[...others].sort().join(", ")}`;
    throw new InputError(
      `the input holds no Ingress${others.size > 0 ? ` of class ${className}${cure}` : ""}`,
    );
  }

  function configMapFor(role: keyof typeof USUAL_NAMES, chosen?: string): ConfigMap | undefined {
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
