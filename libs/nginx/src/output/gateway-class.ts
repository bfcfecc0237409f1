import { CONTROLLER_NAME } from "@chancery/model";
import type { Controller } from "../input/controller.ts";
import type { Inventory } from "../input/inventory.ts";
import { InputError, pathOf } from "../input/parse.ts";
import { MIGRATED_FROM } from "../marks.ts";
import type { Report } from "../report.ts";
import { loadBalancerLike } from "./load-balancer.ts";
import type { Manifests } from "./manifests.ts";

const isMigrated = ({ metadata }: { metadata: { labels: object } }): boolean =>
  MIGRATED_FROM in metadata.labels;

/** A class that is in use is joined as it is, since a change of its Fleet would move its Gateways. */
export function writeGatewayClass(
  name: string,
  controller: Controller,
  inventory: Inventory,
  report: Report,
  out: Manifests,
): void {
  const existing = inventory.gatewayClasses.get(name);
  const notes = report.about(`GatewayClass ${name}`);
  if (existing && !isMigrated(existing)) {
    const cure = "name a new class with --gateway-class";
    const fleet = inventory.fleets.get(existing.spec.parametersRef?.name ?? "");
    const user = [...inventory.gateways.values()].find(({ spec }) => spec.gatewayClassName === name);
    if (existing.spec.controllerName !== CONTROLLER_NAME)
      throw new InputError(`GatewayClass ${name} is another controller's; ${cure}`);
    if (fleet && fleet.spec.merge !== "None") {
      notes.approximated(
        "spec",
        `It exists, and is joined. Check that Fleet ${fleet.name}'s load balancer is no more open than nginx's`,
      );
      return;
    }
    if (user)
      throw new InputError(
        `GatewayClass ${name} does not merge its Gateways, and ${pathOf(user)} uses it; ${cure}`,
      );
    notes.approximated("spec", "It exists and has no Gateways. It is rewritten, to merge those that it gets");
  }
  const service = loadBalancerLike(controller, report);
  out.add({ kind: "Fleet", namespace: "", name, spec: { merge: "Cluster", ...(service && { service }) } });
  const parametersRef = { group: "chancery.dev", kind: "Fleet", name };
  out.add({
    kind: "GatewayClass",
    namespace: "",
    name,
    spec: { controllerName: CONTROLLER_NAME, parametersRef },
  });
}
