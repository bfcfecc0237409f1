// Which installation of ingress-nginx is being left, and which Ingresses it serves.
import { compare } from "../order.ts";
import type { Report } from "../report.ts";
import type { Ingress } from "./ingress.ts";
import { CONTROLLER_PROGRAM, type Inventory, type Workload } from "./inventory.ts";
import { InputError, pathOf } from "./parse.ts";

const USUAL_CLASS = "nginx";
const USUAL_CONTROLLER = "k8s.io/ingress-nginx";
const DEFAULT_CLASS = "ingressclass.kubernetes.io/is-default-class";
const SOLVER_LABEL = "acme.cert-manager.io/http01-solver";

export type Flags = ReadonlyMap<string, string>;

function flagsOf({ namespace, spec }: Workload): Flags {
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

const controllerOf = (workload: Workload): string =>
  flagsOf(workload).get("controller-class") ?? USUAL_CONTROLLER;

/** Its IngressClasses, and the name that it takes in the old annotation. */
function classesOf(workload: Workload, { classes }: Inventory): string[] {
  const declared = [...classes.values()].filter(({ spec }) => spec.controller === controllerOf(workload));
  return [
    ...new Set([...declared.map(({ name }) => name), flagsOf(workload).get("ingress-class") ?? USUAL_CLASS]),
  ];
}

const classesInUse = ({ ingresses }: Inventory): string[] =>
  [...new Set([...ingresses.values()].flatMap(({ className }) => className ?? []))].sort();

/** Two classes are most often a public and an internal one, which must not end up behind one address. */
function chooseClass(inventory: Inventory): string {
  const run = inventory.controllers.flatMap((workload) => classesOf(workload, inventory));
  const isNginx = (name: string) => {
    const controller = inventory.classes.get(name)?.spec.controller;
    // nginx.org is F5's controller, which is another product.
    return run.includes(name) || /^(?!nginx\.org).*nginx/.test(controller ?? name);
  };
  const candidates = classesInUse(inventory).filter(isNginx);
  const haveOneController =
    inventory.controllers.length === 1 && candidates.every((name) => run.includes(name));
  if (candidates.length > 1 && !haveOneController) {
    const cure = "choose one with --ingress-class, and give each its own --gateway-class";
    throw new InputError(`the Ingresses are of the classes ${candidates.join(" and ")}; ${cure}`);
  }
  return candidates[0] ?? run[0] ?? USUAL_CLASS;
}

function servedIngresses(
  names: readonly string[],
  flags: Flags | undefined,
  { ingresses, classes }: Inventory,
  report: Report,
): Ingress[] {
  const byDefault = [...classes.values()].find(
    ({ metadata }) => metadata.annotations[DEFAULT_CLASS] === "true",
  );
  const takesClassless =
    flags?.get("watch-ingress-without-class") === "true" ||
    (byDefault ? names.includes(byDefault.name) : !flags);

  const served = [...ingresses.values()].filter((ingress) => {
    const notes = report.about(`Ingress ${pathOf(ingress)}`);
    if (ingress.labels[SOLVER_LABEL] === "true") {
      notes.converted("metadata.labels", "Left out: cert-manager made it for one challenge");
      return false;
    }
    if (names.includes(ingress.className ?? "")) return true;
    const isTaken = ingress.className === undefined && takesClassless;
    if (!isTaken)
      notes.approximated("spec.ingressClassName", `Left out, since its class is not ${names.join(" or ")}`);
    else if (!flags && !byDefault)
      notes.approximated("spec.ingressClassName", "It has no class, and is assumed to be served by nginx");
    return isTaken;
  });
  const age = ({ created }: Ingress) => created ?? Number.MAX_SAFE_INTEGER;
  // Of two that are equally old, nginx prefers the later name.
  return served.sort((a, b) => age(a) - age(b) || compare(pathOf(b), pathOf(a)));
}

export function findInstallation(inventory: Inventory, chosen: string | undefined, report: Report) {
  const className = chosen ?? chooseClass(inventory);
  const running = inventory.controllers.filter((one) => classesOf(one, inventory).includes(className));
  // A second installation often keeps the usual --ingress-class, and differs only in its IngressClass.
  const declared = inventory.classes.get(className)?.spec.controller;
  const workload = running.find((one) => controllerOf(one) === declared) ?? running[0];
  const flags = workload && flagsOf(workload);

  const isAlone = workload && inventory.controllers.length === 1;
  const ingresses = servedIngresses(
    isAlone ? classesOf(workload, inventory) : [className],
    flags,
    inventory,
    report,
  );
  if (ingresses.length > 0) return { workload, flags, ingresses };
  if (inventory.ingresses.size === 0) throw new InputError("the input holds no Ingress");
  const others = classesInUse(inventory);
  const cure =
    others.length > 0
      ? `choose with --ingress-class among: ${others.join(", ")}`
      : "give them spec.ingressClassName";
  throw new InputError(`the input holds no Ingress of class ${className}; ${cure}`);
}
