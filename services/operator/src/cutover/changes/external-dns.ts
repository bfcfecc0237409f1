// external-dns leaves a record with the object that has it, for as long as that object claims the host.
import type { Side } from "@chancery/model";
import { DNS_CONTROLLER } from "@chancery/nginx";
import type { Controller } from "../facts/facts.ts";
import { annotationOf, type Found, type Ingress, type Route } from "../facts/shapes.ts";
import { distinct } from "../plan/ingress-side.ts";
import { annotating, type Change, firstOf } from "./change.ts";

/** The prefix changed in v0.22, and neither release reads the other's. */
const PREFIXES = ["external-dns.alpha.kubernetes.io/", "external-dns.kubernetes.io/"];
/** Without these, the new owner would reset the record's settings. */
const SETTINGS = ["cloudflare-proxied", "ttl", "set-identifier", "aws-weight", "aws-region"];

const bothForms = <Value>(name: string, value: Value) =>
  Object.fromEntries(PREFIXES.map((prefix) => [prefix + name, value]));

const settingOf = (object: Found, name: string) =>
  PREFIXES.map((prefix) => annotationOf(object, prefix + name)).find(Boolean);

/** It ignores an object whose `controller` is any but its own. */
export const isHeld = (object: Found): boolean =>
  Object.entries(DNS_CONTROLLER).some(([name, value]) => annotationOf(object, name) === value);

/** Where any of these would have put the TXT record that marks the host as its own. */
export function ownerRecordsOf(host: string, controllers: readonly Controller[]): string[] {
  const [label = "", ...domain] = host.split(".");
  const names = [{ args: [] }, ...controllers].flatMap(({ args }) => {
    const option = (name: string) => args.find((arg) => arg.startsWith(`--txt-${name}=`))?.split("=")[1];
    const own = label === "*" ? (option("wildcard-replacement") ?? label) : label;
    const affixed = `${option("prefix") ?? ""}{}${option("suffix") ?? ""}`;
    return ["", "a", "aaaa", "cname"].map((type) => {
      const isTemplate = affixed.includes("%{record_type}");
      const typed = type && !isTemplate ? `${type}-${own}` : own;
      return [affixed.replaceAll("%{record_type}", type).replace("{}", typed), ...domain].join(".");
    });
  });
  return distinct(names).filter((name) => /^\w[\w.-]*$/.test(name));
}

export interface Claimants {
  readonly ingresses: readonly Ingress[];
  readonly routes: readonly Route[];
}

function claiming(object: Found, settingsFrom: readonly Found[]): Change[] {
  const settings = SETTINGS.filter((name) => !settingOf(object, name)).flatMap((name) => {
    const value = settingsFrom.map((source) => settingOf(source, name)).find(Boolean);
    return value ? [bothForms(name, value)] : [];
  });
  const released = isHeld(object) ? bothForms("controller", null) : {};
  return annotating(object, Object.assign({}, released, ...settings), "external-dns publishes its hosts");
}

/** An object is changed once, though it may have several hosts. */
function onceEach(changes: readonly Change[]): Change[] {
  const objectOf = (change: Change) => (change.verb === "Create" ? change.draft : change.object);
  return changes.filter(
    (change, index) => changes.findIndex((one) => objectOf(one) === objectOf(change)) === index,
  );
}

export const releasingRoutes = (hosts: readonly Claimants[]): Change[] =>
  onceEach(hosts.flatMap(({ ingresses, routes }) => routes.flatMap((route) => claiming(route, ingresses))));

/** The new side claims first: external-dns deletes a record that nothing claims. */
export function handingOverRecords(hosts: readonly Claimants[], to: Side): readonly Change[] {
  const [ingresses, routes] = [hosts.flatMap((host) => host.ingresses), hosts.flatMap((host) => host.routes)];
  const yielding = (object: Found) => annotating(object, DNS_CONTROLLER, "external-dns ignores it");
  return to === "Gateway"
    ? firstOf(releasingRoutes(hosts), onceEach(ingresses.flatMap(yielding)))
    : firstOf(
        onceEach(ingresses.flatMap((ingress) => claiming(ingress, []))),
        onceEach(routes.flatMap(yielding)),
      );
}
