import { clusterKeyOf } from "@chancery/model";
import type { Traffic } from "../backends/protocol.ts";
import { type BackendSources, resolveBackend } from "../backends/reference.ts";
import type { Choice } from "../backends/shares.ts";
import { type Allowances, isAllowed } from "../fleets.ts";
import { type Problem, unsupported } from "../problem.ts";
import type { AttachedRoute, Attachment } from "../routes/attachment.ts";
import { type Seniority, seniorityOf } from "../seniority.ts";
import type { RouteOutcome } from "../status/route.ts";

/** The part of a TLSRoute, TCPRoute or UDPRoute that decides traffic. */
export interface Offer {
  /** The route's key. */
  readonly origin: string;
  readonly cluster: string;
  readonly seniority: Seniority;
  /** With none, every connection is refused. */
  readonly choices: readonly Choice[];
}

export interface TransportRoute extends RouteOutcome {
  /** A TLSRoute reaches its backends in one way from a listener that ends TLS, and in another from one that does not. */
  readonly offers: Partial<Record<Traffic, Offer>>;
}

type Route = AttachedRoute<"TLSRoute" | "TCPRoute" | "UDPRoute">;
type Sources = Omit<BackendSources, "reaches"> & { readonly allowances: Allowances };

const USUAL_TRAFFIC = { TLSRoute: "Passthrough", TCPRoute: "TCP", UDPRoute: "UDP" } as const;

export const trafficOn = ({ protocol, endsTls }: Attachment["listeners"][number]): Traffic =>
  protocol === "UDP" ? "UDP" : protocol === "TLS" && !endsTls ? "Passthrough" : "TCP";

export function resolveTransportRoute({ ref, object, attachments }: Route, sources: Sources): TransportRoute {
  const hosts = attachments.flatMap(({ fleet, listeners }) =>
    listeners.flatMap(({ hostnames }) => hostnames.map((hostname) => ({ fleet, hostname }))),
  );
  const reaches = (cluster: string) =>
    cluster === ref.cluster || hosts.some((host) => isAllowed(cluster, host, sources.allowances));
  const { rules } = object.spec;
  const text = "nothing tells one rule's traffic from another's; merge their backendRefs into one rule";
  const faults = rules.length > 1 ? [unsupported("spec.rules", text)] : [];

  const carried = attachments.flatMap(({ listeners }) => listeners.map(trafficOn));
  const offers: TransportRoute["offers"] = {};
  const unresolved = new Map<string, Problem>();
  for (const traffic of new Set(carried.length > 0 ? carried : [USUAL_TRAFFIC[object.kind]])) {
    const choices = (rules[0]?.backendRefs ?? []).map((reference, index) => {
      const field = `spec.rules[0].backendRefs[${index}]`;
      const { offers, problem } = resolveBackend(reference, field, ref, { ...sources, reaches }, traffic);
      if (problem) unresolved.set(problem.message, problem);
      return { offers, weight: reference.weight };
    });
    offers[traffic] = {
      origin: clusterKeyOf(ref),
      cluster: ref.cluster,
      seniority: seniorityOf(object.metadata),
      choices: faults.length > 0 ? [] : choices,
    };
  }
  return {
    offers,
    attachments,
    faults,
    everyRuleIsClosed: faults.length > 0,
    unresolved: [...unresolved.values()],
  };
}
