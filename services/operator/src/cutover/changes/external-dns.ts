// external-dns leaves a record with the object that has it, for as long as that object claims the host.
import type { Side } from "@chancery/model";
import { DNS_CONTROLLER } from "@chancery/nginx";
import type { Found, Ingress, Route } from "../facts/shapes.ts";
import { isHeld, PREFIXES, settingOf } from "../plan/claims.ts";
import { annotating, type Change, firstOf } from "./change.ts";

/** Without these, the new owner would reset the record's settings. */
const SETTINGS = ["cloudflare-proxied", "ttl", "set-identifier", "aws-weight", "aws-region"];

const bothForms = <Value>(name: string, value: Value) =>
  Object.fromEntries(PREFIXES.map((prefix) => [prefix + name, value]));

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
