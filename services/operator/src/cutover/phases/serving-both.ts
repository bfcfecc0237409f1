import type { CutoverHost } from "@chancery/model";
import { firstOf } from "../changes/change.ts";
import { handingBack, type Parties } from "../changes/handover.ts";
import { restoring } from "../changes/keepsake.ts";
import { makingOrigins, originSecretsOf } from "../changes/origin-certificates.ts";
import { checkProbes } from "../checks/probes.ts";
import { titleOf } from "../facts/shapes.ts";
import { named } from "../plan/certificates.ts";
import { addressesOf, ingressesOf, removedIngresses } from "../plan/ingress-side.ts";
import type { Step, Turn } from "../turn.ts";
import { planning, stoppedBy } from "./planning.ts";

export const partiesOf = ({ cutover, status, facts: { estate } }: Turn): Parties => ({
  handovers: status.handovers,
  estate,
  ingresses: ingressesOf(cutover, status, estate),
  namespace: cutover.metadata.namespace,
});

/** The plan is made again on each turn, so what is acted on next is never older than the probes. */
export function servingBoth(turn: Turn): Step {
  const { cutover, status, facts } = turn;
  const { estate } = facts;
  // nginx gets back what clean-up took, whatever is wrong with the Gateway. An Ingress's solver works on both sides,
  // since the proxies answer its challenges too.
  const returned = firstOf(
    restoring(removedIngresses(cutover, status, estate)),
    status.isHandedOver ? handingBack(partiesOf(turn)) : [],
  );
  if (returned.length > 0) return { changes: returned, message: "Getting nginx ready" };
  if (status.isHandedOver) return { isHandedOver: false, message: "The certificates are back with nginx" };

  const planned = { ...planning(turn), phase: status.phase };
  if (planned.blocked) return planned;
  const { hosts = [], checks: prerequisites = [] } = planned;
  const isForward = status.to === "Gateway";
  const changes = isForward ? makingOrigins(cutover, hosts, estate) : [];
  if (changes.length > 0) return { ...planned, changes, message: "Making self-signed certificates" };

  const awaited = isForward && originSecretsOf(hosts).find((name) => !named(estate.secrets, name));
  if (awaited) return { ...planned, message: `Waiting for TLSCertificate ${awaited} to be issued` };

  // Until then external-dns finds no claim in it, and the address that is remembered may be a stranger's by now.
  const idle = !isForward && estate.ingresses.find((ingress) => addressesOf(ingress).length === 0);
  if (idle) return { ...planned, message: `Waiting for ingress-nginx to give ${titleOf(idle)} an address` };

  const checks = [...prerequisites, ...checkProbes(facts.probes, hosts, cutover.spec, status.to)];
  const begun = hosts.map(
    (host): CutoverHost => (host.phase === "Waiting" ? { ...host, phase: "Moving" } : host),
  );
  const next = stoppedBy(checks) ?? {
    phase: "MovingDNS",
    hosts: begun,
    message: "Both load balancers serve each host",
  };
  return { ...planned, checks, ...next };
}
