import { clusterKeyOf, type GRPCRoute, type HTTPRoute } from "@chancery/model";
import { type BackendSources, resolveBackend } from "../backends/reference.ts";
import { type Allowances, isAllowed } from "../fleets.ts";
import type { Problem } from "../problem.ts";
import { type Seniority, seniorityOf } from "../seniority.ts";
import type { AttachedRoute, Attachment, Placement } from "./attachment.ts";
import { GRPC } from "./grpc.ts";
import { HTTP } from "./http.ts";
import { type BackendResolver, type ResolvedRule, type Rule, resolveRule } from "./rule.ts";

/** The part of a route that decides traffic. */
export interface Routing {
  /** The key of the route or AcmeChallenge. */
  readonly origin: string;
  readonly cluster: string;
  readonly seniority: Seniority;
  readonly rules: readonly Rule[];
}

export interface PlacedRouting {
  readonly routing: Routing;
  readonly attachments: readonly Placement[];
}

export interface Route extends PlacedRouting {
  readonly attachments: readonly Attachment[];
  readonly faults: readonly Problem[];
  readonly everyRuleIsClosed: boolean;
  readonly unresolved: readonly Problem[];
}

type RouteSources = Omit<BackendSources, "reaches"> & { readonly allowances: Allowances };

const ruleField = (index: number) => `spec.rules[${index}]`;

const resolveRules = (route: HTTPRoute | GRPCRoute, resolve: BackendResolver): ResolvedRule[] =>
  route.kind === "HTTPRoute"
    ? route.spec.rules.map((rule, index) => resolveRule(rule, ruleField(index), HTTP, resolve))
    : route.spec.rules.map((rule, index) => resolveRule(rule, ruleField(index), GRPC, resolve));

export function resolveRoute(
  { ref, object, attachments }: AttachedRoute<"HTTPRoute" | "GRPCRoute">,
  sources: RouteSources,
): Route {
  const reaches = (cluster: string) =>
    cluster === ref.cluster ||
    attachments.some(({ fleet, listeners }) =>
      listeners
        .flatMap(({ hostnames }) => hostnames)
        .some((hostname) => isAllowed(cluster, { fleet, hostname }, sources.allowances)),
    );
  const traffic = object.kind === "GRPCRoute" ? "gRPC" : "HTTP";
  const resolved = resolveRules(object, (reference, field) =>
    resolveBackend(reference, field, ref, { ...sources, reaches }, traffic),
  );
  return {
    routing: {
      origin: clusterKeyOf(ref),
      cluster: ref.cluster,
      seniority: seniorityOf(object.metadata),
      rules: resolved.map(({ rule }) => rule),
    },
    attachments,
    faults: resolved.flatMap(({ faults }) => faults),
    everyRuleIsClosed: resolved.length > 0 && resolved.every(({ faults }) => faults.length > 0),
    unresolved: resolved.flatMap(({ unresolved }) => unresolved),
  };
}
